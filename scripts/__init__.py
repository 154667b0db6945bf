"""What makes the files in resources/ and docs/. Each is run as python -m scripts.NAME."""
