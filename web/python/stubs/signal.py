"""asyncio imports this for processes, which a page does not have."""
