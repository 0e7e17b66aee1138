import { choiceParam, flagParam, normalisedQuery, numberParam, readParams } from './param';

describe('reading an address', () => {
  const PARAMS = {
    speed: choiceParam(['slow', 'fast'], 'slow'),
    seed: numberParam([0, 4294967295], null),
    sound: flagParam(),
  };

  it('gives the default for what is missing, and ignores what it does not know', () => {
    expect(readParams(PARAMS, { other: 'x' })).toEqual({
      values: { speed: 'slow', seed: null, sound: false },
      problems: [],
    });
  });

  it('reads both ends of a range', () => {
    expect(['0', '4294967295'].map((seed) => readParams(PARAMS, { seed }).values.seed)).toEqual([
      0, 4294967295,
    ]);
  });

  it('reads the digits of any script as the same number', () => {
    for (const seed of ['٤٢', '۴۲', '４２', '4٢']) {
      expect(readParams(PARAMS, { seed }).values.seed).withContext(seed).toBe(42);
      expect(normalisedQuery(PARAMS, { seed })).withContext(seed).toBe('seed=42');
    }
  });

  it('keeps a wrong value in another script from reordering the message', () => {
    const { problems } = readParams(PARAMS, { speed: 'سريع' });
    expect(problems[0]?.message).toContain('“\u2068سريع\u2069”');
  });

  it('gives one text to all the ways of writing the same values', () => {
    const ways = [
      { sound: '1', seed: '7' },
      { seed: '007', speed: 'slow', sound: '1', other: 'x' },
    ];
    for (const query of ways) expect(normalisedQuery(PARAMS, query)).toBe('seed=7&sound=1');
  });

  it('gives the same text once there is a new parameter', () => {
    const query = { speed: 'fast' };
    expect(normalisedQuery({ ...PARAMS, ice: flagParam() }, query)).toBe('speed=fast');
  });

  it('refuses anything but a whole number in range', () => {
    for (const seed of ['', '-1', '1.5', '1e3', '0x10', ' 7', '4294967296', 'NaN', '٤٫٢', '²']) {
      expect(readParams(PARAMS, { seed }).problems.map(({ name }) => name))
        .withContext(seed)
        .toEqual(['seed']);
    }
  });

  it('names each wrong parameter and what it accepts, and cuts a long value short', () => {
    const { problems } = readParams(PARAMS, { speed: 'x'.repeat(500), sound: 'yes' });
    expect(problems.map(({ message }) => message)).toEqual([
      `“speed” must be slow or fast, not “${'x'.repeat(40)}…”.`,
      '“sound” must be 0 or 1, not “yes”.',
    ]);
  });
});
