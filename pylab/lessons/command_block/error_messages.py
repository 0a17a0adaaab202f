"""Explanations of script errors, for children."""

import re

from pylab.i18n import N_, _
from pylab.lessons.command_block.reports import ScriptError

MAX_OUTPUT_LINES, MAX_OUTPUT_CHARACTERS, MAX_MEMORY_MEGABYTES = 10_000, 200_000, 256
"""The limits of one run."""

_CURLY_QUOTE_MESSAGE = N_(
    "This line has a curly quote, and Python needs straight ones: \" or '. Tablets curl them. Hold the quote key "
    "down to pick the straight one, or turn off Smart Punctuation in the keyboard's settings."
)
_MESSAGE_BY_SYNTAX_PATTERN = {
    "invalid character '[“”„‘’«»]'": _CURLY_QUOTE_MESSAGE,
    "invalid (non-printable )?character": N_(
        "This line has a character that Python does not use, such as a long dash or a special space. Type it again."
    ),
    "was never closed|unmatched|does not match": N_("A bracket has no partner. Each ( [ or { needs its own ) ] or }."),
    "unterminated": N_("Some text has an opening quote but no closing one."),
    "expected ':'": N_("This line needs a colon (:) at its end."),
    "forgot a comma": N_("A comma may be missing between two things."),
    "Maybe you meant '=='": N_("One = gives a name to something. To compare two things, use ==."),
}
_INDENTATION_MESSAGE = N_(
    "The spaces at the start of this line do not fit. Lines in one block must start at the same place."
)
_MESSAGE_BY_TYPE = {
    "SyntaxError": N_("Python cannot read this line. Look for a typing slip here or just above."),
    "IndentationError": _INDENTATION_MESSAGE,
    "TabError": _INDENTATION_MESSAGE,
    "NameError": N_("Python does not know the name {name}. Check its spelling and capitals, and set it before use."),
    "UnboundLocalError": N_("A name is used here before this function has given it a value."),
    "AttributeError": N_("The thing before the dot has no part with that name. Check the spelling."),
    "ModuleNotFoundError": N_(
        "The package {name} is not here. The command block has Python's standard library, and cannot install more."
    ),
    "ImportError": N_("That could not be imported. Check its spelling. Some modules do not work in a browser."),
    "TypeError": N_("Something here is the wrong kind of thing, or a function was given too many or too few."),
    "ValueError": N_("A value here cannot be used in this way, or a list has too many or too few things in it."),
    "IndexError": N_("This asks for a place that the list does not have. Python counts from 0."),
    "KeyError": N_("This asks for a key that the dictionary does not have."),
    "ZeroDivisionError": N_("This divides by zero, which has no answer."),
    "OverflowError": N_("A number grew too big. If this is training, try a smaller rate."),
    "AssertionError": N_("The script checked something here, and it was not true."),
    "FileNotFoundError": N_("There is no such file. A script cannot see your own files."),
    "RecursionError": N_("A function keeps calling itself. Give it a way to stop."),
    "MemoryError": N_("The script used up its {megabytes} MB of memory. Look for a list that never stops growing."),
    "InputUnavailableError": N_(
        'input() does not work here. Put the answer in the script instead, as in name = "Dolly".'
    ),
    "EOFError": N_("There is nothing more to read. A script cannot read the keyboard here."),
    "CurlyQuoteError": _CURLY_QUOTE_MESSAGE,
    "DecimalCommaError": N_("This comma makes two numbers. Python writes decimals with a point: {name}"),
    "MissingReturnError": N_("{name} gives no answer. Put return in front of its answer."),
    "GuessError": N_("{name} gives an answer that I cannot draw. Return True, False or a number."),
    "AnimalError": N_("draw needs a list of animals, each three numbers: (x, y, kind). A kind is 0 or 1."),
    "FenceError": N_("draw needs a list of fences, each three numbers: (w1, w2, b)."),
    "AnimalCountError": N_("That is too many animals to draw. Use 1000 or fewer."),
    "FenceCountError": N_("That is too many fences to draw. Use 24 or fewer."),
    "OutputLimitError": N_("The script printed too much, so it was stopped. Look for a loop that never ends."),
    "InterpreterCrash": N_(
        "The script broke its Python, perhaps by calling itself too deeply. The next run gets a new one."
    ),
    "StartupError": N_("Python could not be started for your script. Check the connection, then press RUN again."),
}
_SANDBOX_ERROR_TYPE = re.compile("OSError|URLError|gaierror|JsException|Connection|BlockingIO")


def explain_error(error: ScriptError) -> str:
    if error.type_name == "ModuleNotFoundError" and error.name == "turtle":
        return _("There is no turtle here. To make a picture, use: from craftlab import draw")
    if error.type_name == "SyntaxError":
        for pattern, message in _MESSAGE_BY_SYNTAX_PATTERN.items():
            if re.search(pattern, error.message):
                return _(message)
    if error.type_name in _MESSAGE_BY_TYPE:
        return _(_MESSAGE_BY_TYPE[error.type_name], name=error.name[:80], megabytes=MAX_MEMORY_MEGABYTES)
    if _SANDBOX_ERROR_TYPE.match(error.type_name):
        return _("The sandbox refused this. A script has no network, and only a little room for files of its own.")
    return _("The script raised an error. The last line below says which.")
