"""What lies around the table."""
