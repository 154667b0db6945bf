"""Each patience's lessons, and the pictures of its habits by their ids."""

from .canfield import lessons as canfield
from .grid import lessons as grid
from .montana import lessons as montana
from .pardon import lessons as pardon

LESSONS = {"pardon": pardon.lessons, "canfield": canfield.lessons, "montana": montana.lessons}
HABIT_PICTURES = {
    "pardon": grid.habit_pictures("gold:AH,gold:2H"),
    "canfield": canfield.HABIT_PICTURES,
    "montana": grid.habit_pictures("gold:2H"),
}
