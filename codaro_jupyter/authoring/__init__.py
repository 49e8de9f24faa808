"""Write lessons, bring them in from other tools, and prove them sound.

importing.import_notebook          notebook JSON -> lesson, YAML, notes, and the cells behind each section
author_writing.author_notebook     lesson -> author notebook JSON; `starter_notebook` for a new lesson
author_reading.AUTHOR_KEY          the metadata key under which outcomes, hints and points live
edition.learner_edition            lesson -> the lesson without solutions, generators and hidden tests
yaml_text.lesson_yaml              lesson -> YAML text
saving.save_lesson                 write YAML text, with the lesson's files beside it
schema.lesson_schema               the JSON Schema of lesson YAML
"""
