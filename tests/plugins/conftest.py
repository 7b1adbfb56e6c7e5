from tests.cli.conftest import _own_folder, run  # noqa: F401
