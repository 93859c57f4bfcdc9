"""What every part needs: errors, the registry, progress, workers, figures and pages."""
