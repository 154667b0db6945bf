"""The habits of Montana."""

from ..grid.habits import with_worths

# What the last two are worth is within the error of its measurement, so none is claimed.
HABITS = with_worths(runs=7, way=6, alive=0, onward=0)
