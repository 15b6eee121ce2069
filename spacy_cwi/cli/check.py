"""`spacy-cwi check`: a report, and the limits that fail a build."""

import os

from ..report.base import counted
from ..report.baseline import Baseline
from ..report.checked import Checked, Summary
from .inputs import Inputs
from .messages import DONE, ERROR, OVER_LIMIT, tell
from .output import open_output, refuse_to_overwrite
from .reporting import write_report
from .settings import Settings


def check(paths: list[str], settings: Settings, output: str | None, write_baseline: str | None) -> int:
    inputs, summary = Inputs(paths, settings), Summary()
    baseline_path = write_baseline or settings.baseline
    baseline = Baseline(baseline_path, must_exist=not write_baseline) if baseline_path else None
    if write_baseline:
        refuse_to_overwrite(write_baseline, inputs.files)
    if baseline_path and output and os.path.realpath(output) == os.path.realpath(baseline_path):
        raise ValueError(f"--output would overwrite {output}, which is the baseline. Choose another name.")

    def sift(checked: Checked) -> Checked:
        if baseline is None:
            return checked
        if write_baseline:
            baseline.record(checked)
        new = baseline.new_findings(checked)
        summary.in_baseline += len(checked.findings) - len(new)
        return checked._replace(findings=new)

    write_report("check", inputs, summary, settings, output, sift)
    if baseline and write_baseline and summary.files:
        with open_output(write_baseline) as stream:
            stream.write(baseline.to_bytes())
        tell(f"{counted(summary.in_baseline, 'finding')} accepted in {write_baseline}.")
    is_over = _is_over_a_limit(summary, settings)
    # What was not read might have had findings, so it cannot pass a limit.
    if inputs.has_error or (inputs.unread and (settings.max_complex, settings.max_share) != (None, None)):
        return ERROR
    return OVER_LIMIT if is_over else DONE


def _is_over_a_limit(summary: Summary, settings: Settings) -> bool:
    total, percent = summary.occurrences.total(), 100 * summary.flagged_words / max(summary.words, 1)
    if has_too_many := settings.max_complex is not None and total > settings.max_complex:
        tell(f"{counted(total, 'finding')}, over the limit of {settings.max_complex}.")
    if is_too_dense := settings.max_share is not None and percent > settings.max_share:
        tell(f"{percent:.2f}% of words are flagged, over the limit of {settings.max_share:g}%.")
    return has_too_many or is_too_dense
