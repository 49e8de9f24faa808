"""The class database's schema, as numbered steps. Add a step at the end, and never change one that has been released.

Erasing a learner clears every table that has a `learner` column, and deleting a class every one that has `class_id`,
so a new table needs only to use those names.
"""

MIGRATIONS: tuple[str, ...] = (
    """
    CREATE TABLE classes (class_id VARCHAR NOT NULL, body VARCHAR NOT NULL);
    CREATE TABLE members (class_id VARCHAR NOT NULL, learner VARCHAR NOT NULL, body VARCHAR NOT NULL);
    CREATE TABLE assignments (class_id VARCHAR NOT NULL, id VARCHAR NOT NULL, body VARCHAR NOT NULL);
    -- Self-reported events are the learner's, whatever the class, and have an empty class_id. Re-graded ones have
    -- their class's. There is no index: summaries know the ids, and an index would slow every commit.
    CREATE TABLE events (
        class_id VARCHAR NOT NULL, learner VARCHAR NOT NULL, id VARCHAR NOT NULL, moment DOUBLE NOT NULL,
        kind VARCHAR NOT NULL, verdict VARCHAR, body VARCHAR NOT NULL
    );
    CREATE TABLE summaries (
        class_id VARCHAR NOT NULL, learner VARCHAR NOT NULL, events BIGINT NOT NULL, edition VARCHAR NOT NULL,
        cells VARCHAR NOT NULL, details VARCHAR NOT NULL
    );
    CREATE TABLE regraded (
        class_id VARCHAR NOT NULL, learner VARCHAR NOT NULL, id VARCHAR NOT NULL, lesson VARCHAR NOT NULL,
        moment DOUBLE NOT NULL, score VARCHAR NOT NULL, body VARCHAR NOT NULL
    );
    CREATE TABLE accesses (class_id VARCHAR NOT NULL, learner VARCHAR NOT NULL, body VARCHAR NOT NULL);
    CREATE TABLE erasures (digest VARCHAR NOT NULL, moment DOUBLE NOT NULL);
    """,
    """
    CREATE TABLE shared_lessons (class_id VARCHAR NOT NULL, lesson VARCHAR NOT NULL, digest VARCHAR NOT NULL, body VARCHAR NOT NULL);
    CREATE TABLE submissions (
        class_id VARCHAR NOT NULL, learner VARCHAR NOT NULL, id VARCHAR NOT NULL, lesson VARCHAR NOT NULL,
        moment DOUBLE NOT NULL, state VARCHAR NOT NULL, problem VARCHAR NOT NULL, body VARCHAR NOT NULL
    );
    CREATE TABLE gateways (class_id VARCHAR NOT NULL, body VARCHAR NOT NULL);
    CREATE TABLE calls (
        class_id VARCHAR NOT NULL, learner VARCHAR NOT NULL, month VARCHAR NOT NULL, moment DOUBLE NOT NULL,
        problem VARCHAR NOT NULL, request_id VARCHAR,
        module VARCHAR, model VARCHAR, prompt_version VARCHAR, trace_id VARCHAR, outcome VARCHAR, thumb VARCHAR, day VARCHAR,
        input BIGINT, output BIGINT, written BIGINT, read BIGINT, tokens BIGINT, latency BIGINT, tool_failures BIGINT
    );
    -- Apart from the calls, and under another column name, so that erasing gives no spent tokens back.
    CREATE TABLE spending (payer VARCHAR NOT NULL, month VARCHAR NOT NULL, platform BOOLEAN NOT NULL, tokens BIGINT NOT NULL);
    CREATE TABLE notices (class_id VARCHAR NOT NULL, learner VARCHAR NOT NULL, id VARCHAR NOT NULL, body VARCHAR NOT NULL);
    CREATE TABLE reports (learner VARCHAR NOT NULL, trace_id VARCHAR NOT NULL, moment DOUBLE NOT NULL, body VARCHAR NOT NULL);
    """,
    """
    CREATE TABLE sheets (class_id VARCHAR NOT NULL, sheet VARCHAR NOT NULL, body VARCHAR NOT NULL);
    CREATE TABLE decisions (class_id VARCHAR NOT NULL, body VARCHAR NOT NULL);
    CREATE TABLE typed (
        class_id VARCHAR NOT NULL, sheet VARCHAR NOT NULL, name VARCHAR NOT NULL, learner VARCHAR NOT NULL, text VARCHAR NOT NULL
    );
    CREATE TABLE commits (class_id VARCHAR NOT NULL, sheet VARCHAR NOT NULL, number BIGINT NOT NULL, body VARCHAR NOT NULL);
    CREATE TABLE committed (
        class_id VARCHAR NOT NULL, sheet VARCHAR NOT NULL, number BIGINT NOT NULL, learner VARCHAR NOT NULL,
        member VARCHAR NOT NULL, body VARCHAR NOT NULL
    );
    """,
)
