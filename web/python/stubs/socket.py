"""The defaults in the signatures of asyncio's abstract loop. A page has no sockets."""

from _socket import AF_UNSPEC, AI_PASSIVE
