"""The two quantile functions that intervals need. SciPy has them, at 100 MB and a second to import."""

from itertools import count
from math import exp, lgamma, log, log1p, sqrt

_PRECISION = 1e-11


def beta_quantile(share: float, a: float, b: float) -> float:
    """By Newton's method, with bisection wherever a step would leave the bracket."""
    low, high, x = 0.0, 1.0, a / (a + b)
    while high - low > _PRECISION:
        excess, slope = _beta_cdf(x, a, b) - share, _beta_density(x, a, b)
        low, high = (low, x) if excess > 0 else (x, high)
        if abs(excess) < _PRECISION:
            break
        x = x - excess / slope if slope and low < x - excess / slope < high else (low + high) / 2
    return x


def t_quantile(share: float, degrees: int) -> float:
    """Of Student's t, for a share above one half."""
    x = beta_quantile(2 * (1 - share), degrees / 2, 0.5)
    return sqrt(degrees * (1 - x) / x)


def _beta_density(x: float, a: float, b: float) -> float:
    return exp(lgamma(a + b) - lgamma(a) - lgamma(b) + (a - 1) * log(x) + (b - 1) * log1p(-x))


def _beta_cdf(x: float, a: float, b: float) -> float:
    """The incomplete beta function's continued fraction, which converges quickly left of the mean."""
    if x > (a + 1) / (a + b + 2):
        return 1 - _beta_fraction(1 - x, b, a)
    return _beta_fraction(x, a, b)


def _beta_fraction(x: float, a: float, b: float) -> float:
    fraction, numerator, denominator = 1.0, 1.0, 0.0
    for step in count(1):
        m = step // 2
        term = x * (-(a + m) * (a + b + m) if step % 2 else m * (b - m)) / ((a + step - 1) * (a + step))
        numerator, denominator = 1 + term / numerator, 1 / (1 + term * denominator)
        fraction *= numerator * denominator
        if abs(numerator * denominator - 1) < _PRECISION / 100:
            break
    return _beta_density(x, a, b) * x * (1 - x) / a / fraction
