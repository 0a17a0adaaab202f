"""Fills a browser profile's IndexedDB before the game starts."""

import json

_WRITE_RECORDS = """([recordsJson, playerIds]) => new Promise((resolve, reject) => {
  const request = indexedDB.open('craft-lab-world');
  request.onupgradeneeded = () => request.result.createObjectStore('records');
  request.onsuccess = () => {
    const store = request.result.transaction('records', 'readwrite').objectStore('records');
    for (const [key, text] of Object.entries(JSON.parse(recordsJson))) {
      for (const playerId of playerIds) store.put(text, playerId ? `${playerId}/${key}` : key);
    }
    store.transaction.oncomplete = () => resolve(request.result.close());
    store.transaction.onabort = () => reject(store.transaction.error);
  };
})"""


def write_records(page, url, records, player_ids=("",)):
    """Store `records` for the site at `url`. With `player_ids`, they are stored under each id."""
    blank_url = f"{url}blank"
    page.route(blank_url, lambda route: route.fulfill(content_type="text/html", body='<link rel="icon" href="data:,">'))
    page.goto(blank_url)
    page.evaluate(_WRITE_RECORDS, [json.dumps(records), list(player_ids)])
