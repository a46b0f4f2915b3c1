export const STYLE = `
* { box-sizing: border-box; }
body { margin: 0; background: #f3f4f6; color: #1f2933; font: 16px/1.45 system-ui, sans-serif; overflow-wrap: anywhere; }
:lang(ko) { word-break: keep-all; }
header { padding: 10px 16px; background: #ffe08a; font-weight: 600; text-align: center; }
main { max-width: 460px; margin: 0 auto; padding: 16px; }
section { margin-bottom: 12px; padding: 16px; border: 1px solid #d5d9df; border-radius: 12px; background: #fff; }
h1 { margin: 0 0 12px; font-size: 1.25rem; }
h2 { margin: 0 0 8px; font-size: 1.05rem; }
p, ul { margin: 0 0 8px; }
ul { padding: 0; list-style: none; }
a { color: #1d4ed8; }
code { font-size: 1rem; user-select: all; }
nav { display: flex; justify-content: center; gap: 20px; padding-bottom: 24px; }
nav a { padding: 10px 0; }
nav [aria-current='true'] { color: inherit; font-weight: 600; text-decoration: none; }
label { display: block; margin-bottom: 2px; font-size: 0.9rem; font-weight: 600; }
input, button { width: 100%; min-height: 44px; padding: 8px 12px; border: 1px solid #7b8794; border-radius: 8px; font: inherit; }
input[aria-invalid='true'] { border: 2px solid #b42318; }
button { margin-top: 8px; background: #fff; color: inherit; font-weight: 600; cursor: pointer; }
button.main { border-color: #1d4ed8; background: #1d4ed8; color: #fff; }
.field { margin-bottom: 10px; }
.pair { display: grid; grid-template-columns: 1fr 1fr; gap: 12px; }
.hint { color: #52606d; font-size: 0.9rem; }
.amount { font-size: 1.6rem; font-weight: 700; }
.problem { margin: 2px 0 0; color: #b42318; font-size: 0.9rem; }
.notice { padding: 12px; border-radius: 8px; background: #e0ecff; }
`;
