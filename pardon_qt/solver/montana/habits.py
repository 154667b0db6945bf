"""The habits of Montana."""

from ..grid.habits import with_worths

HABITS = with_worths(runs=7, way=6, alive=1, onward=1)
