"""What the solvers of Pardon! and Montana share."""
