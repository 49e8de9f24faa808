"""What leaves this computer under each provider, in the user's words."""

from codaro_jupyter.i18n import _
from codaro_jupyter.providers.base import ProviderName
from codaro_jupyter.providers.remote import is_this_computer


def what_is_sent(provider: ProviderName, address: str) -> list[str]:
    if provider == "builtin":
        return [_("Nothing is sent to a model. The built-in teacher runs where JupyterLab runs.")]
    if provider == "hub":
        return [
            _("Your class's model teaches. Each time you ask, this goes through the class service to that model:"),
            *_the_request(),
            _(
                "The service keeps the time, the token counts and your thumbs. It keeps no text unless you report an answer."
            ),
        ]
    if not address:
        return [_("Nothing is sent until you give the server's address.")]
    sentences = [
        _("Each time you ask the teacher something, this goes to {address}:", address=address),
        *_the_request(),
        _("Your key, if there is one. It goes to no other address."),
        _("Your ratings and the usage record are not sent."),
    ]
    if address.lower().startswith("http:") and not is_this_computer(address):
        sentences.append(_("This address is not encrypted, so others on the network could read all of this."))
    return sentences


def _the_request() -> list[str]:
    return [
        _("Your message, and the conversation so far."),
        _("The open notebook's name, and the cells, outputs, errors and variables that the teacher reads."),
        _("The lesson you are on, your check results and your progress."),
    ]
