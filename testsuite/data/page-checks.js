// Appended to a report by cli/page.exp. Uses the page as a reader would, and lists what it finds.
addEventListener('load', async () => {
  const found = [], note = (name, value) => found.push(`${name}=${value}`);
  const one = selector => document.querySelector(selector);
  const all = selector => [...document.querySelectorAll(selector)];
  const shownRows = () => all('.row').filter(row => !row.hidden);
  const heading = () => one('main h2').textContent;
  const goes = action => new Promise(done => {
    addEventListener('hashchange', () => setTimeout(done), {once: true});
    action();
  });
  const press = (target, key) =>
    target.dispatchEvent(new KeyboardEvent('keydown', {key, bubbles: true, cancelable: true}));
  const type = text => {
    one('#filter').value = text;
    one('#filter').dispatchEvent(new Event('input'));
  };
  const rowOf = text => all('.row').find(row => row.textContent.includes(text));
  try {
    note('rows', all('.row').length);
    note('first', heading());
    note('headline', one('.headline').textContent);
    note('on first screen', one('.headline').getBoundingClientRect().bottom < 200);
    note('too wide', [document.documentElement, one('main'), one('#list')]
                         .some(box => box.scrollWidth > box.clientWidth));
    const [source, assembly] = ['.source', '.assembly'].map(pane => one(pane).getBoundingClientRect());
    note('side by side', source.right <= assembly.left && source.top == assembly.top);
    note('chain', !!one('.chain'));
    note('source', JSON.stringify(one('.source').textContent));
    note('patch', JSON.stringify(one('.patch').textContent));
    note('elements for a row', Math.round(all('*').length / all('.row').length));

    const panels = all('script[type="text/html"]'), names = new Set(panels.map(panel => panel.id));
    const links = [...document.body.innerHTML.matchAll(/<a [^>]*href="?#([\w.~-]+)/g)];
    note('same names', panels.length - names.size);
    note('links', links.length);
    note('dead links', links.filter(link => !names.has('panel-' + link[1])).length);

    type('  scale   page.c ');
    note('count', one('#count').value);
    await goes(() => press(shownRows()[0], ' '));
    note('space opens', heading());
    note('needless chain', !!one('.chain'));
    note('marked ports', all('.ports .limits').length > 0);
    await goes(() => history.back());
    note('back', heading());

    type('');
    one('#filter').value = 'scale';
    dispatchEvent(new Event('pageshow'));
    await new Promise(done => setTimeout(done));
    note('restored filter', shownRows().length);
    type('');

    await goes(() => one('header a[href="#remedies"]').click());
    await goes(() => one('main h3 a').click());
    note('finding leads to', heading());
    await goes(() => one('header a[href="#roofline"]').click());
    await goes(() => one('main svg a').dispatchEvent(new MouseEvent('click', {bubbles: true})));
    note('point leads to a loop', !!one('.headline'));

    one('#order').value = 'file';
    one('#order').dispatchEvent(new Event('change'));
    note('by file', one('.row').title);
    await goes(() => press(one('.row'), 'ArrowDown'));
    note('arrow', one('.row[aria-current]').title);
  } catch (error) {
    note('error', error.stack);
  }
  document.body.textContent = `\n${found.join('\n')}\ndone\n`;
});
