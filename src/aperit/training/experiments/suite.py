"""The experiments of every model family. Training runs are checkpointed, so a second call resumes."""

import tomllib
from collections.abc import Mapping, Sequence
from importlib.resources import files
from pathlib import Path
from typing import Any

from aperit.common.directories import lock_output_directory
from aperit.common.errors import InputError
from aperit.common.terminal import print_message
from aperit.models.registry import FAMILIES
from aperit.models.runtimes.pytorch import parse_device
from aperit.training.experiments.table import Experiment, format_markdown, write_table
from aperit.training.experiments.workspace import Workspace
from aperit.training.stages import set_thread_count

TABLES = "tables"  # the output subdirectory


class ExperimentSuite:
    """A family's experiments/ package provides `tables.define_tables(workspace)` and the paper's published.toml."""

    def __init__(self, workspace: Workspace) -> None:
        self._workspace = workspace
        self._tables: dict[str, Experiment] = {}
        self._published: dict[str, Any] = {}
        for family in FAMILIES.values():
            published = files("aperit.models") / family.name / "experiments" / "published.toml"
            if published.is_file():
                self._tables |= family.import_member("experiments.tables:define_tables")(workspace)
                self._published |= tomllib.loads(published.read_text("utf-8"))

    def write_tables(self, names: Sequence[str], paths: Mapping[str, Path]) -> None:
        """Write the named tables, or with no `names` all whose inputs are in `paths`, which is keyed by option name."""
        names = names or [name for name, table in self._tables.items() if paths.keys() >= set(table.required_options)]
        self._check_inputs(names, paths)
        parse_device(self._workspace.device)
        set_thread_count(self._workspace.threads)
        work_directory = self._workspace.directory
        with lock_output_directory(
            work_directory, paths.values(), lambda directory: (directory / TABLES).is_dir(), [TABLES]
        ):
            (work_directory / TABLES).mkdir(exist_ok=True)
            for name in names:
                table = self._tables[name]
                rows = table.compute_rows(*(paths[option] for option in table.required_options))
                text = format_markdown(rows, self._published[name])
                write_table(work_directory / TABLES, name, rows, text)
                print_message(text)

    def _check_inputs(self, names: Sequence[str], paths: Mapping[str, Path]) -> None:
        for name in names:
            if name not in self._tables:
                raise InputError(f"there is no table '{name}'. The tables are: {', '.join(self._tables)}.")
            if missing := [f"--{option}" for option in self._tables[name].required_options if option not in paths]:
                raise InputError(f"the table '{name}' needs {' and '.join(missing)}.")
        for option, path in paths.items():
            if not path.exists():
                raise InputError(f"--{option}: {path} does not exist.")
