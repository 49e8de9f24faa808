"""Next-answer AUC of the mastery model: `python -m benchmarks.mastery FOLDER`, which has NAME-train and NAME-test logs."""

import sys
import time
from pathlib import Path

from codaro_jupyter.learner.answer_logs import read_answers
from codaro_jupyter.learner.calibration import auc, fit, log_loss, predict


def main(folder: Path) -> None:
    for path in sorted(folder.rglob("*-train.csv*")):
        train, test = read_answers(path), read_answers(path.with_name(path.name.replace("-train", "-test")))
        started = time.process_time()
        model = fit(train)
        print(f"{path.name}: fitted to {len(train):,} answers in {time.process_time() - started:.1f} s of CPU")
        for name, chances in (("fitted", predict(test, model)), ("default", predict(test))):
            print(f"  {name} weights: AUC {auc(test, chances):.4f}, log loss {log_loss(test, chances):.4f}")


if __name__ == "__main__":
    main(Path(sys.argv[1]))
