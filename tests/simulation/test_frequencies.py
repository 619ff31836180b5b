import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from tablee import speaking
from tablee.language.simulation import figure, percent
from tablee.simulation.frequencies import QUANTILES, Frequencies, bins_for
from tests.strategies import SEEDED

whole = st.lists(st.integers(-5, 20) | st.integers(-(10**7), 10**7), min_size=1, max_size=40)


@SEEDED
@given(whole, st.booleans(), st.integers(0, 40))
def test_frequencies_counted_in_two_parts_agree_with_numpy(numbers, halves, cut):
    sample = np.array(numbers) / 2 if halves else np.array(numbers)
    spread = Frequencies.of(sample[:cut]) + Frequencies.of(sample[cut:])
    bins = bins_for([spread])
    found = spread.summary(bins)
    assert np.array_equal(np.repeat(spread.values, spread.counts), np.sort(sample))
    assert (found["min"], found["median"]) == (sample.min(), np.median(sample))
    assert list(found["quantiles"].values()) == pytest.approx(
        np.quantile(sample, QUANTILES), abs=1e-6
    )
    assert found["sd"] == (pytest.approx(sample.std(ddof=1)) if len(sample) > 1 else None)

    edges = bins.start + bins.width * np.arange(bins.number + 1)
    counts = np.histogram(sample, [*edges, np.inf])[0].tolist()
    assert [*found["histogram"]["counts"], found["histogram"]["above"]] == counts
    assert sum(counts) == len(sample)
    assert bins.number <= 50


def test_a_rare_ending_is_not_rounded_away():
    shares = [0, 0.5, 1, 3e-7, 1 - 3e-7]
    assert list(map(percent, shares)) == ["0.0%", "50.0%", "100.0%", "0.00003%", "99.99997%"]
    with speaking("fr"):
        assert figure(-12345.678, 1) == "-12\xa0345,7"


@pytest.mark.parametrize(("size", "left_out"), [(10, 0), (199, 0), (200, 1)])
def test_a_histogram_leaves_out_no_more_than_one_value_in_200(size, left_out):
    spread = Frequencies.of(np.array([*range(size - 1), 10**6]))
    assert spread.summary()["histogram"]["above"] == left_out
