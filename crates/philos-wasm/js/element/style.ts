// The look of the element. Its colours are those of the library's two themes.

export const STYLE = `
:host { display: block; container-type: inline-size; }
:host([hidden]), [hidden] { display: none !important; }
* { box-sizing: border-box; }

.table {
  --ground: #f1ede4; --panel: #fff; --edge: #c4bca9; --text: #22272e; --muted: #565d66;
  --accent: #1462bd; --on-accent: #fff;
  --height: var(--philos-height, 100svh);
  position: relative; display: grid; gap: 0.5rem; justify-items: center;
  background: var(--ground); color: var(--text); color-scheme: light;
}
.table.dark {
  --ground: #171b21; --panel: #252b34; --edge: #4a5463; --text: #eceff3; --muted: #a9b3c0;
  --accent: #6cb3ff; --on-accent: #10151b;
  color-scheme: dark;
}

.board {
  position: relative; isolation: isolate; outline: none; user-select: none; -webkit-user-select: none;
  width: min(100%, max(var(--height) - 3.5rem, 18rem) * var(--ratio, 1.6));
  aspect-ratio: var(--ratio, 1.6);
  touch-action: manipulation; -webkit-tap-highlight-color: transparent;
}
.drawing, .targets { position: absolute; inset: 0; }
.drawing { pointer-events: none; }
.drawing svg { display: block; width: 100%; height: 100%; }
.targets button {
  position: absolute; padding: 0; border: 0; border-radius: 6px; background: none;
  cursor: pointer; touch-action: none;
}
.targets button:focus-visible { outline: 3px solid #fff; box-shadow: 0 0 0 6px #111; }
@media (hover: hover) { .targets button:hover { background: #57a8ff30; } }

.panel {
  display: flex; flex-direction: column; gap: 0.5rem;
  width: 100%; min-height: 0; padding: 0 0.5rem 0.5rem;
}
.panel :focus-visible { outline: 3px solid var(--accent); outline-offset: 1px; }
.panel p, .panel ol, .panel ul { margin: 0; }
.buttons, .amount { display: flex; gap: 0.5rem; align-items: center; }
.review { display: grid; gap: 0.25rem; }
.review input { margin: 0; min-height: 1.75rem; accent-color: var(--accent); }
.panel button, .amount input {
  flex: 1; min-width: 0; min-height: 2.75rem; padding: 0 0.5rem;
  border: 1px solid var(--edge); border-radius: 8px;
  background: var(--panel); color: inherit; font: inherit;
}
.panel button { cursor: pointer; }
.panel button:hover { border-color: var(--accent); }
.panel .rematch { background: var(--accent); color: var(--on-accent); font-weight: bold; }
.progress, .amount label { flex: 1; }
.amount input { flex: 0 0 6rem; }

.notice, .failure {
  padding: 0.5rem 0.75rem; border: 2px solid var(--accent); border-radius: 8px;
  background: var(--panel); overflow-wrap: anywhere;
}
.notice { position: absolute; inset: 0.25rem 0.5rem auto; pointer-events: none; }
.failure { grid-column: 1 / -1; margin: 0.5rem; border-color: #d2453f; }
.notice:empty, .failure:empty, .unseen {
  position: absolute; width: 1px; height: 1px; padding: 0; border: 0;
  overflow: hidden; clip-path: inset(50%); white-space: nowrap;
}

.log {
  display: flex; flex-direction: column-reverse; /* It stays at its end. */
  height: 11rem; overflow-y: auto; padding: 0.5rem 0.75rem;
  border: 1px solid var(--edge); border-radius: 8px; background: var(--panel);
}
.log ol { flex: 1 0 auto; padding: 0; list-style: none; }
.log li { padding: 0.125rem 0; color: var(--muted); font-size: 0.9375rem; overflow-wrap: anywhere; }
.log li:last-child { color: var(--text); font-weight: 600; }
details { font-size: 0.9375rem; }
details ul { padding-left: 1.25rem; overflow-wrap: anywhere; }
summary { padding: 0.25rem 0; color: var(--muted); cursor: pointer; }

@container (min-width: 56rem) {
  .table { grid-template-columns: minmax(0, calc(max(var(--height), 20rem) * 1.6)) 18rem; justify-content: center; }
  .board { width: min(100%, max(var(--height), 20rem) * var(--ratio, 1.6)); }
  .panel { height: 0; min-height: 100%; overflow-y: auto; padding: 0.75rem 0.75rem 0.25rem 0.25rem; }
  .log { flex: 1; height: auto; min-height: 6rem; }
  .notice:not(:empty) { position: static; }
}
`;
