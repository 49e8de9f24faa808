const CONTROLS = 'a[href], button, input, select, textarea, summary, [tabindex]';
const brief = node => node.outerHTML.replace(/<svg.*?<\/svg>/g, '').slice(0, 200);
const seen = node => node.checkVisibility() && !node.closest('.cdr-unseen');

// JupyterLab's body has no height and hides its overflow, so axe would take all text for hidden and judge none of it.
document.body.style.height = '100vh';
// A colour is judged where its transition ends.
document.head.insertAdjacentHTML('beforeend', '<style>.cdr-root * { transition: none !important }</style>');

async function axeFaults(selector, theme, options) {
  const { violations } = await window.axe.run(selector, { resultTypes: ['violations'], ...options });
  return violations
    .filter(({ impact }) => impact === 'serious' || impact === 'critical')
    .flatMap(({ id, nodes }) => nodes.map(node => `${theme}: ${id}: ${node.html.slice(0, 200)} ${node.any[0]?.message ?? ''}`));
}

/** JupyterLab's own dark style sheet, without the seconds of splash screen that its command takes. */
async function inTheDark(work) {
  const { baseUrl, themesUrl } = JSON.parse(document.getElementById('jupyter-config-data').textContent);
  const href = `${baseUrl}${themesUrl.replace(/^\//, '')}/@jupyterlab/theme-dark-extension/index.css`;
  const link = Object.assign(document.createElement('link'), { rel: 'stylesheet', href });
  await new Promise((onload, onerror) => document.body.append(Object.assign(link, { onload, onerror })));
  document.body.dataset.jpThemeLight = 'false';
  try {
    return await work();
  } finally {
    document.body.dataset.jpThemeLight = 'true';
    link.remove();
  }
}

/** A table or a listing may scroll sideways by itself. A whole view may not, and nothing may be cut off. */
function clipped(root) {
  const pages = [root, ...root.querySelectorAll('.cdr-view, .cdr-scroll')].filter(seen);
  const isCut = control => {
    const { left, right } = control.getBoundingClientRect();
    for (let box = control.parentElement; root.contains(box); box = box.parentElement) {
      const { overflowX } = getComputedStyle(box);
      if (['auto', 'scroll'].includes(overflowX) && !pages.includes(box)) {
        return false;
      }
      const edges = box.getBoundingClientRect();
      if ((overflowX !== 'visible' || box === root) && (left < edges.left - 1 || right > edges.right + 1)) {
        return true;
      }
    }
    return false;
  };
  const spills = node => node.scrollWidth > node.clientWidth + 1 && getComputedStyle(node).textOverflow !== 'ellipsis';
  return [
    ...[...root.querySelectorAll(CONTROLS)].filter(seen).filter(isCut).map(node => `clipped: ${brief(node)}`),
    ...[...pages, ...root.querySelectorAll('button')].filter(seen).filter(spills).map(node => `overflows: ${brief(node)}`),
  ];
}

/** What React listens to clicks on, with no way for the keyboard to reach it or a control of its own. */
function mouseOnly(root) {
  const propsOf = node => node[Object.keys(node).find(key => key.startsWith('__reactProps'))] ?? {};
  return [...root.querySelectorAll('*')]
    .filter(node => (propsOf(node).onClick || propsOf(node).onDoubleClick) && seen(node))
    .filter(node => !node.matches(CONTROLS) && !node.querySelector(CONTROLS) && !node.closest('[role=grid][tabindex]'))
    .map(node => `mouse only: ${brief(node)}`);
}

window.codaroAudit = async selector => {
  const roots = [...document.querySelectorAll(selector)];
  return [
    ...(await axeFaults(selector, 'light')),
    ...(await inTheDark(() => axeFaults(selector, 'dark', { runOnly: ['color-contrast', 'link-in-text-block'] }))),
    ...roots.flatMap(clipped),
    ...roots.flatMap(mouseOnly),
  ];
};
