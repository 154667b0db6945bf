"""The study table, and what it is used for: a review, a solution or an exercise."""
