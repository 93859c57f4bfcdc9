"""Text with places, and patches to it. It knows no format."""
