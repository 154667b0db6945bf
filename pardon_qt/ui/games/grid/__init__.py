"""What Pardon! and Montana share in the window: four rows, their gaps, marks and words."""
