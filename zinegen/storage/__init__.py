"""Records as files, and files changed safely. It knows nothing of cities."""
