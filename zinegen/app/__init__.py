"""Every use case: building, rolling, and each change to a campaign. It knows nothing of Typer or HTTP."""
