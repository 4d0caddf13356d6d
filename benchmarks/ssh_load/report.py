"""Prints each figure beside its target, and keeps count of those that miss."""

from statistics import quantiles

missed = []


def p99(delays):
    return quantiles(delays, n=100, method="inclusive")[98]


def note(words):
    print(f"  {words}", flush=True)


def figure(title, value, target, unit, source=""):
    if value > target:
        missed.append(title)
    verdict = "MISSED" if value > target else "met"
    note(f"{title}: {value:.2f} {unit} (target {target}, {verdict}) {source}".rstrip())


def ratio(title, value, base, target, unit="ms"):
    figure(title, value / base, target, "times", f"from {value:.2f} / {base:.2f} {unit}")
