"""Text with places, and changes to it. It knows no format."""
