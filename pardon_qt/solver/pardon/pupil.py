"""The pupil of Pardon!"""

from ..grid.pupil import GridPupil
from .habits import HABITS


class PardonPupil(GridPupil):
    habits = HABITS
