"""What `ccmdit bench` measures: Open-Sora at full width with random weights, through the code that sampling uses."""
