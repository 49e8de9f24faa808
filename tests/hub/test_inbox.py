import asyncio

from codaro_jupyter.classroom.database import DatabaseError
from codaro_jupyter.classroom.store import ClassStore
from codaro_jupyter.hub.inbox import Inbox
from tests.classroom.schoolroom import attempt


def test_each_sender_gets_their_own_answer_and_a_failed_commit_stops_no_later_one(tmp_path):
    events = [attempt(n, section=f"s{n}") for n in range(4)]

    async def send(store):
        inbox = Inbox(store.ledger)
        running = asyncio.create_task(inbox.run())
        await inbox.add("ann", events[:1])
        store.close()
        kept = store.database.path.read_bytes()
        store.database.path.write_bytes(b"damaged" * 5000)
        failed = await asyncio.gather(inbox.add("ann", events), inbox.add("ann", events), return_exceptions=True)
        assert [type(error) for error in failed] == [DatabaseError] * 2
        store.database.path.write_bytes(kept)
        taken = await asyncio.gather(inbox.add("ann", events[:3]), inbox.add("ann", events), inbox.add("bo", events))
        running.cancel()
        return [(one.added, one.known) for one in taken]

    with ClassStore(tmp_path / "c.duckdb") as store:
        assert asyncio.run(send(store)) == [(2, 1), (1, 3), (4, 0)]
