"""The class that someone means, by its id or name, or because they teach only one."""

from codaro_jupyter.classroom.classes import Classes, NoDetails
from codaro_jupyter.classroom.matching import folded
from codaro_jupyter.classroom.views import ListedClass
from codaro_jupyter.errors import InputError, NotFoundError
from codaro_jupyter.i18n import _


class NoClassError(NotFoundError):
    pass


class SeveralClassesError(InputError):
    pass


async def chosen_class(classes: Classes, name: str | None) -> ListedClass:
    found = (await classes.list_classes(NoDetails())).classes
    if not found:
        raise NoClassError(_("You have no class yet. Make one, or try the demo class."))
    known = ", ".join(one.name for one in found)
    if name:
        fitting = [one for one in found if one.id == name] or [one for one in found if folded(one.name) == folded(name)]
        if not fitting:
            raise NotFoundError(_("You have no class called {name}. You have: {known}.", name=name, known=known))
    else:
        fitting = [one for one in found if one.origin != "simulated"] or found
    if len(fitting) > 1:
        raise SeveralClassesError(_("Say which class: {known}.", known=", ".join(one.id for one in fitting)))
    return fitting[0]
