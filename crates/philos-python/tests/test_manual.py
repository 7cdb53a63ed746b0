import re
from pathlib import Path
from typing import Any

import pytest
from support import ROOT


@pytest.mark.parametrize("page", ["docs/python.md", "crates/philos-python/README.md"])
def test_the_examples_of_a_page_run(
    page: str, cluster: Any, tmp_path: Path, monkeypatch: pytest.MonkeyPatch
) -> None:
    text = (ROOT / page).read_text()
    blocks = list(re.finditer(r"^```python\n(.*?)^```", text, re.MULTILINE | re.DOTALL))
    assert blocks
    monkeypatch.chdir(tmp_path)
    names = {"address": cluster.scheduler_address}
    for block in blocks:
        # The blank lines give a traceback the page's own line numbers.
        code = "\n" * text.count("\n", 0, block.start(1)) + block[1]
        exec(compile(code, str(ROOT / page), "exec"), names)  # noqa: S102
