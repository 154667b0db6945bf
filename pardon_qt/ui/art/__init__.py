"""The playing cards, drawn as vectors so that they are sharp at every size."""
