"""What one learner has done, knows and should do next."""
