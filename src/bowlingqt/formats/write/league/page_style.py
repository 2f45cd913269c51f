"""The look of the standings' web page: on a phone or a desk, light or dark, and on paper."""

STYLE = """
:root { color-scheme: light dark; --page: #f2f3f5; --card: #fff; --ink: #1b2030; --muted: #596072;
  --rule: #d9dce3; --accent: #1f5fd1; --shade: #0003 }
@media screen and (prefers-color-scheme: dark) {
  :root { --page: #1e2025; --card: #292c33; --ink: #e8eaf0; --muted: #a8aebc; --rule: #434752;
    --accent: #8ab4ff; --shade: #fff4 }
}
* { box-sizing: border-box }
body { margin: 0 auto; padding: 1rem .6rem 3rem; max-width: 64rem; background: var(--page);
  color: var(--ink); font: 15px/1.35 system-ui, sans-serif; overflow-wrap: break-word;
  -webkit-text-size-adjust: 100%; text-size-adjust: 100% }
h1 { margin: 0; font-size: 1.6rem }
h2 { margin: 1.6rem 0 .4rem; font-size: 1.15rem }
h3 { margin: .7rem 0 .25rem; font-size: .95rem }
small { font-size: .85rem; font-weight: normal }
small, header bdi { display: inline-block; max-width: 100% }
small, header p, .note, thead { color: var(--muted) }
header p, .note { margin: .3rem 0 }
a { color: var(--accent); text-decoration: none }
a:hover { text-decoration: underline }
nav { display: flex; flex-wrap: wrap; gap: .35rem; margin-top: .7rem }
nav a { padding: .4rem .7rem; border: 1px solid var(--rule); border-radius: 1rem;
  background: var(--card); font-size: .85rem }
:target > h3 { color: var(--accent) }
/* A table that is too wide slides under its names, with a shadow where there is more. */
.wide { overflow-x: auto; border: 1px solid var(--rule); border-radius: .5rem;
  background: linear-gradient(to left, var(--card) 1rem, transparent) right / 3rem 100% local,
    linear-gradient(to left, var(--shade), transparent) right / .8rem 100%, var(--card);
  background-repeat: no-repeat }
table { width: 100%; border-spacing: 0; font-variant-numeric: tabular-nums }
th, td { padding: .35rem .6rem .35rem .3rem; text-align: right; font-weight: normal }
td { white-space: nowrap }
thead th { font-size: .75rem; vertical-align: bottom }
thead td, .over { padding-bottom: 0 }
.over { text-align: center; border-bottom: 1px solid var(--rule) }
tbody tr > * { border-top: 1px solid var(--rule) }
table > tbody:first-child tr:first-child > *, .whole tr + tr > * { border-top: 0 }
.words { min-width: 8.5rem; padding-left: .6rem; text-align: left; white-space: normal;
  overflow-wrap: anywhere; unicode-bidi: plaintext }
.name { position: sticky; left: 0; width: 28%; background: var(--card) }
td:first-child, thead th:first-child:not(.words) { width: 1% }
.mark { display: inline-block; width: 0; color: var(--accent) }
.lists { display: grid; grid-template-columns: repeat(2, minmax(0, 1fr)); gap: 0 .6rem }
.lists h3 { font-size: .8rem }
.lists .name { width: 100%; min-width: 0 }
@media screen and (max-width: 30rem) {
  body { padding-inline: .4rem; font-size: 13px }
  th, td { padding-right: .45rem; padding-left: .15rem }
  thead th { font-size: .65rem }
  nav a { font-size: .75rem }
  .lists h3 { font-size: .72rem }
}
@media (min-width: 50rem), print {
  .lists { grid-template-columns: repeat(4, minmax(0, 1fr)) }
  /* Each team is a table of its own, and their columns should line up. */
  .rosters .name { width: 100% }
  .rosters tbody td { min-width: 3.5em; padding-left: 0 }
}
@media print {
  :root { --page: #fff; --ink: #000; --muted: #333; --rule: #bbb; --accent: #000; font-size: 8pt }
  body { padding: 0; max-width: none; font-size: 1rem }
  nav { display: none }
  h2 { margin-top: .9rem }
  h2, h3 { break-after: avoid }
  .wide { overflow: visible; border: 0; background: none }
  .name { position: static; background: none }
  th, td { padding-top: .1rem; padding-bottom: .1rem }
  tr, .whole, .lists > div, .rosters > div { break-inside: avoid }
}
"""
