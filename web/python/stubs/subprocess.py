"""The default in the signatures of asyncio's abstract loop. A page has no processes."""

PIPE = -1
