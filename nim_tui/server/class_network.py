"""Where a class listens, and how the teacher changes that."""

from nim_tui.game import GameError
from nim_tui.server.addresses import EVERY_ADDRESS, addresses_for, is_loopback
from nim_tui.server.server import Server


class ClassNetwork:
    """The console's `Network`. It stands for the server's first listener."""

    def __init__(self, server: Server, address: str) -> None:
        self._server, self.address = server, address
        self.listener = server.listeners[0]

    @property
    def is_local(self) -> bool:
        return is_loopback(self.address)

    @property
    def key_words(self) -> str:
        return self.listener.key_words

    def addresses(self) -> list[str]:
        return addresses_for(self.address)

    def join_command(self, address: str) -> str:
        return self.listener.join_command(address)

    async def let_the_network_in(self) -> None:
        await self.move_to(EVERY_ADDRESS, self.listener.port)

    async def move_to(self, address: str, port: int) -> None:
        """Listen there instead. If that fails, listen as before and raise GameError."""
        before = (self.address, self.listener.port)
        if (address, port) != before:
            try:
                await self._listen_at(address, port)
            except GameError:
                await self._listen_at(*before)
                raise

    async def _listen_at(self, address: str, port: int) -> None:
        self._server.stop_listening()  # The old socket and the new could not share a port.
        self.listener.port = port
        await self._server.listen(address)
        self.address = address
