"""Updates a language's catalogs from the source: `python -m tools.messages LANG`.

Each package under `pylab/lessons` has a catalog, and `game.po` holds the rest. A shared message goes in the first.
"""

import ast
import sys
from copy import deepcopy
from pathlib import Path

from babel.messages.catalog import Catalog, Message
from babel.messages.pofile import read_po, write_po

from tools.bootstrap import ROOT
from tools.translations import TRANSLATIONS_DIRECTORY

PROSE_CALLABLES = (
    *("DiscussionPrompt", "ExperimentCard", "LabNotes"),
    *("render_paragraphs", "render_section", "render_collapsed_section", "render_footnote"),
)
"""Each string literal passed to one of these is a message, except a `name` argument."""


def get_catalog_name(source_path: Path) -> str:
    """Return the name of the lesson that contains `source_path`, or else "game"."""
    packages = source_path.relative_to(ROOT / "pylab").parts[:-1]
    return packages[1] if packages[:1] == ("lessons",) and len(packages) > 1 else "game"


def extract_messages(path: Path) -> list[Message]:
    """Return the messages of `path` in order. Before Python 3.12, Babel's extractor misses those inside f-strings."""
    calls = [node for node in ast.walk(ast.parse(path.read_bytes())) if isinstance(node, ast.Call)]
    messages = []
    for call in sorted(calls, key=lambda call: (call.lineno, call.col_offset)):
        name = getattr(call.func, "id", getattr(call.func, "attr", ""))
        match name, call.args:
            case "_" | "N_", [ast.Constant(str(text))]:
                messages.append(Message(text))
            case "ngettext", [ast.Constant(str(singular)), ast.Constant(str(plural)), _]:
                messages.append(Message((singular, plural), ("", "")))
            case "pgettext", [ast.Constant(str(context)), ast.Constant(str(text))]:
                messages.append(Message(text, context=context))
            case _ if name in PROSE_CALLABLES:
                arguments = [*call.args, *(keyword.value for keyword in call.keywords if keyword.arg != "name")]
                literals = [argument.value for argument in arguments if isinstance(argument, ast.Constant)]
                messages += [Message(text) for text in literals if isinstance(text, str)]
    return messages


def extract_all_messages() -> dict[str, list[Message]]:
    """Return every message in the source, by catalog name."""
    messages_by_catalog: dict[str, list[Message]] = {}
    seen_keys = set()
    for path in sorted(ROOT.glob("pylab/**/*.py"), key=lambda path: (get_catalog_name(path) != "game", path)):
        for message in extract_messages(path):
            if (message.id, message.context) not in seen_keys:
                seen_keys.add((message.id, message.context))
                messages_by_catalog.setdefault(get_catalog_name(path), []).append(message)
    return messages_by_catalog


def load_translations(
    language: str, directory: Path = TRANSLATIONS_DIRECTORY
) -> dict[tuple[object, str | None], Message]:
    """Return the messages in all the catalogs of `language`, by id and context."""
    messages: dict[tuple[object, str | None], Message] = {}
    for path in sorted((directory / language).glob("*.po")):
        with path.open("rb") as file:
            messages |= {(message.id, message.context): message for message in read_po(file) if message.id}
    return messages


def is_untranslated(message: Message) -> bool:
    """Return whether `message` is fuzzy or has an empty translation. Either kind is shown in English."""
    return message.fuzzy or not (message.string if isinstance(message.string, str) else all(message.string or [""]))


def update_catalogs(language: str, directory: Path = TRANSLATIONS_DIRECTORY) -> None:
    """Rewrite the catalogs of `language`. A message keeps its translation, flags and comments if it moves."""
    locale = language.replace("-", "_")
    existing = Catalog(locale, fuzzy=False)
    for message in load_translations(language, directory).values():
        existing[message.id] = message
    header = f"Language: {locale}\\nContent-Type: text/plain; charset=utf-8\\nPlural-Forms: {existing.plural_forms}\\n"
    (directory / language).mkdir(parents=True, exist_ok=True)
    for name, messages in extract_all_messages().items():
        template, catalog = Catalog(), deepcopy(existing)
        for message in messages:
            template[message.id] = message
        catalog.update(template, no_fuzzy_matching=True)
        with (directory / language / f"{name}.po").open("wb") as file:
            # Babel's own header has timestamps, which would change every file on every run.
            file.write(f'msgid ""\nmsgstr "{header}"\n\n'.encode())
            write_po(file, catalog, width=0, omit_header=True, ignore_obsolete=True)
        untranslated_count = sum(is_untranslated(message) for message in catalog if message.id)
        print(f"{name}.po: {untranslated_count} of {len(messages)} messages to translate")


if __name__ == "__main__":
    update_catalogs(sys.argv[1])
