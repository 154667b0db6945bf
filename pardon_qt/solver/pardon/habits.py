"""The habits of Pardon!"""

from ..grid.habits import with_worths

HABITS = with_worths(runs=8, way=4, alive=4, onward=2)
