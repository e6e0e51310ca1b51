"""Health: readings of the body, and workouts."""

from lifekernel.scenarios.lifeops.apps.health import metrics, workouts
from lifekernel.scenarios.lifeops.apps.health.metrics import Metric
from lifekernel.scenarios.lifeops.apps.health.workouts import Workout
from lifekernel.scenarios.lifeops.world.app import App

__all__ = ["APP", "Metric", "Workout"]

APP = App(
    "health",
    (Metric, Workout),
    (metrics.search_metrics, workouts.search_workouts),
    (
        metrics.log_metric,
        metrics.update_metric,
        metrics.delete_metric,
        workouts.log_workout,
        workouts.update_workout,
        workouts.delete_workout,
    ),
)
