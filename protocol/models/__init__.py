"""The formats of model APIs, as far as metering needs them: what a call may cost, and what it did."""
