import React, { useEffect, useLayoutEffect, useRef, useState } from 'react';

import type { Turn } from '../api/protocol';
import { __ } from '../i18n';
import { Plan } from '../plan/Plan';
import { useServices } from '../services';
import { Button, Failure } from '../ui/controls';
import { useStore } from '../ui/hooks';
import { Composer } from './Composer';
import { turnId } from './model';
import { Said, TurnView, Working } from './TurnView';
import { Welcome } from './Welcome';

const PAGE_TURNS = 50;
const NEAR_END_PX = 40;

export function ChatView() {
  const { chat } = useServices();
  const { id, turns, loading, sending, error } = useStore(chat);
  const empty = turns.length === 0 && sending === null;
  return (
    <div className="cdr-chat">
      <Plan />
      {empty ? (
        <div className="cdr-scroll">{!loading && <Welcome />}</div>
      ) : (
        <Thread key={id} turns={turns} sending={sending} />
      )}
      <div className="cdr-chat-foot">
        <Failure error={error} />
        <Composer busy={chat.busy} fresh={empty} />
      </div>
      <Announcer turn={turns.at(-1)} />
    </div>
  );
}

function Thread({ turns, sending }: { turns: Turn[]; sending: string | null }) {
  const [first, setFirst] = useState(Math.max(turns.length - PAGE_TURNS, 0));
  const scroller = useFollowEnd(turns.length + (sending === null ? 0 : 1), turns.at(-1)?.confirm?.id);
  return (
    <div className="cdr-scroll" ref={scroller} tabIndex={0} role="region" aria-label={__('Conversation')}>
      <div className="cdr-thread">
        {first > 0 && (
          <Button look="quiet" onClick={() => setFirst(Math.max(first - PAGE_TURNS, 0))}>
            {__('Show earlier messages')}
          </Button>
        )}
        {turns.slice(first).map((turn, index) => (
          <TurnView
            key={turnId(turn)}
            turn={turn}
            latest={sending === null && turn === turns.at(-1)}
            newNotebook={turn.notebook === turns[first + index - 1]?.notebook ? null : turn.notebook}
          />
        ))}
        {sending !== null && (
          <article className="cdr-turn">
            <Said text={sending} />
            <Working />
          </article>
        )}
      </div>
    </div>
  );
}

/** Keeps the end in sight as the content grows, until the reader scrolls up; a new turn or card brings them back. */
function useFollowEnd(turnCount: number, confirmId?: string): React.RefObject<HTMLDivElement> {
  const scroller = useRef<HTMLDivElement>(null);
  const following = useRef(true);

  useLayoutEffect(() => void (following.current = true), [turnCount, confirmId]);
  useLayoutEffect(() => {
    const node = scroller.current!;
    let top = node.scrollTop;
    node.onscroll = () => {
      const atEnd = node.scrollHeight - node.scrollTop - node.clientHeight < NEAR_END_PX;
      following.current = atEnd || (following.current && node.scrollTop >= top);
      top = node.scrollTop;
    };
    // What the reader unfolds must stay where they clicked it.
    node.onclick = event => {
      if ((event.target as Element).closest('[aria-expanded]')) {
        following.current = false;
      }
    };
    const observer = new ResizeObserver(() => following.current && node.scrollTo({ top: node.scrollHeight }));
    observer.observe(node);
    observer.observe(node.firstElementChild!);
    return () => observer.disconnect();
  }, []);
  return scroller;
}

/** Reads out an answer once it is whole; a live region around the stream would read every fragment. */
function Announcer({ turn }: { turn: Turn | undefined }) {
  const [opened] = useState(() => Date.now() / 1000);
  const [text, setText] = useState('');
  const watched = useRef<string | null>(null);

  useEffect(() => {
    if (turn?.status === 'running') {
      watched.current = turnId(turn);
      setText(turn.confirm?.title ?? '');
    } else if (turn && (watched.current === turnId(turn) || turn.at > opened)) {
      setText(turn.answer || (turn.trace.workloop.at(-1)?.error ?? ''));
    }
  }, [turn, opened]);

  return (
    <div className="cdr-unseen" aria-live="polite">
      {text}
    </div>
  );
}
