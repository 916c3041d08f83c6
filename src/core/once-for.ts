/** Works a value out once for each object, which must never change. The value is shared, so nobody may change that either. */
export function onceFor<Key extends object, Value>(workOut: (key: Key) => Value): (key: Key) => Value {
  const values = new WeakMap<Key, Value>();
  return (key) => {
    let value = values.get(key);
    if (value === undefined) values.set(key, (value = workOut(key)));
    return value;
  };
}
