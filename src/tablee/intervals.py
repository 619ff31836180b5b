"""The 95% interval of a mean, by Student's t. SciPy is too large for the static site."""

import math

Z = 1.959964  # the normal law has 95% of its weight within this many standard deviations
_FIRST_QUANTILES = (12.7062, 4.3027, 3.1824, 2.7764, 2.5706, 2.4469, 2.3646, 2.3060)


def margin_of_mean(deviation: float, size: int) -> float:
    """Half the interval's width, for a sample of two or more with this standard deviation."""
    return student_t(size - 1) * deviation / math.sqrt(size)


def student_t(freedom: int) -> float:
    """The 97.5% quantile. From 9 degrees of freedom, Fisher's expansion is within 0.001 of it."""
    if freedom <= len(_FIRST_QUANTILES):
        return _FIRST_QUANTILES[freedom - 1]
    first = (Z**3 + Z) / 4
    second = (5 * Z**5 + 16 * Z**3 + 3 * Z) / 96
    third = (3 * Z**7 + 19 * Z**5 + 17 * Z**3 - 15 * Z) / 384
    return Z + first / freedom + second / freedom**2 + third / freedom**3
