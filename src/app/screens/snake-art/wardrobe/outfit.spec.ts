import { TestBed } from '@angular/core/testing';
import { SettingsService } from '@app/data/settings/settings.service';
import { FakeStorage } from '@app/shared/storage/testing/fake-storage';
import { until } from '@app/shared/testing/until';
import { APPLE } from './apple';
import { glaze } from './colour';
import { FOODS } from './foods';
import { CLASSIC_SKIN, coatsOf, spriteOf } from './outfit';
import { OutfitService } from './outfit.service';
import { SKINS } from './skins';

const COLOURS = { 'player-0': '#00ff00', 'player-1': '#0000ff', 'board-food': '#ff0000' };
const theme = { palette: (name) => COLOURS[name] ?? '#808080', keepsColours: false };

function painted(...colours: string[]) {
  const pen = new OffscreenCanvas(1, 1).getContext('2d')!;
  for (const colour of colours) {
    pen.fillStyle = colour;
    pen.fillRect(0, 0, 1, 1);
  }
  return [...pen.getImageData(0, 0, 1, 1).data].slice(0, 3);
}

function contrast(...pair: [string, string]) {
  const [a, b] = pair.map((colour) => {
    const [red, green, blue] = painted(colour).map((channel) => (channel / 255) ** 2.2);
    return 0.05 + 0.2126 * red! + 0.7152 * green! + 0.0722 * blue!;
  });
  return Math.max(a! / b!, b! / a!);
}

describe('The wardrobe', () => {
  it('has twenty skins and eight foods, no two of one shape', () => {
    const shapes = SKINS.map(({ markings }) => markings.map((one) => ({ ...one, colour: '' })));
    expect(new Set(shapes.map((shape) => JSON.stringify(shape))).size).toBe(20);
    expect(new Set(FOODS.map(({ shapes }) => JSON.stringify(shapes))).size).toBe(8);
  });

  it('shows all of every skin on a light ground and on a dark one', () => {
    for (const skin of SKINS) {
      const { colours, edge } = coatsOf(skin, theme, 1)[0]!;
      for (const ground of ['#e3f3c8', '#12301f'])
        for (const colour of colours)
          expect(Math.max(contrast(colour, ground), contrast(edge, ground)))
            .withContext(`${skin.name}: ${colour} on ${ground}`)
            .toBeGreaterThan(2.5);
    }
  });

  it('gives rivals their players’ colours, and markings that differ', () => {
    const coats = coatsOf(SKINS[1]!, theme, 4);
    expect(coats.slice(0, 2).map(({ colours }) => colours[0])).toEqual(['#24ff24', '#2424ff']);
    expect(new Set(coats.map(({ markings }) => JSON.stringify(markings))).size).toBe(4);
  });

  it('leaves an accessible theme its colours, whatever is chosen', () => {
    const strict = { ...theme, keepsColours: true };
    for (const skin of SKINS) expect(coatsOf(skin, strict, 1)[0]!.colours[0]).toBe('#00ff00');
    for (const food of FOODS) expect(spriteOf(food, strict).colour).toBe('#ff0000');
  });

  it('glazes one colour into another', () => {
    const [red, green, blue] = painted('#5fd068', glaze('#5fd068', '#30a080'));
    expect(Math.hypot(red! - 0x30, green! - 0xa0, blue! - 0x80)).toBeLessThan(3);
  });

  it('loads what is chosen, and shows the defaults for what it does not know', async () => {
    TestBed.configureTestingModule({ providers: [new FakeStorage().provider()] });
    const [outfit, settings] = [TestBed.inject(OutfitService), TestBed.inject(SettingsService)];
    settings.change({ skin: 'bee', food: 'grapes', boardTheme: 'contrast' });
    TestBed.tick();
    await until(() => outfit.skin() !== CLASSIC_SKIN && outfit.food() !== APPLE);
    expect(outfit.theme().keepsColours).toBeTrue();
    settings.change({ skin: 'unheard-of', food: 'unheard-of' });
    expect([outfit.skin(), outfit.food()]).toEqual([CLASSIC_SKIN, APPLE]);
  });
});
