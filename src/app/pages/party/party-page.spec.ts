import { TestBed, type ComponentFixture } from '@angular/core/testing';
import { provideRouter } from '@angular/router';
import { withNewMatch } from '@app/data/party/match';
import type { Party } from '@app/data/party/party';
import { PartyService } from '@app/data/party/party.service';
import { partyOf } from '@app/data/party/testing/parties';
import { FakeWorker } from '@app/game/testing/fake-worker';
import { LAYER_WORKER } from '@app/screens/snake/drawing/snake-layer';
import { FakeStorage } from '@app/shared/storage/testing/fake-storage';
import type { GameTypes } from '@engine/game';
import { snakeGame } from '@games/snake/snake-game';
import { MAX_WAIT_MS, QUIET_MS } from './devices/calm';
import { LEAVE_MS } from './lobby/seating.service';
import { PartyPage } from './party-page';

describe('the party page', () => {
  let fixture: ComponentFixture<PartyPage>;
  let worker: FakeWorker<GameTypes>;

  const party = () => TestBed.inject(PartyService).value();
  const page = (): HTMLElement => fixture.nativeElement;
  const phase = () => page().querySelector<HTMLElement>('[data-phase]')?.dataset['phase'];

  function pass(ms: number) {
    jasmine.clock().tick(ms);
    TestBed.tick();
  }

  function key(type: string, code: string) {
    document.body.dispatchEvent(new KeyboardEvent(type, { code, bubbles: true }));
    pass(0);
  }

  function press(...codes: string[]) {
    for (const code of codes) for (const type of ['keydown', 'keyup']) key(type, code);
  }

  /** Lets the worker's messages and the search for a saved run come through. */
  async function untilPhase(wanted: string) {
    for (let tries = 0; tries < 600 && phase() !== wanted; tries++) {
      await new Promise(requestAnimationFrame);
      pass(0);
    }
    expect(phase()).toBe(wanted);
  }

  function open(stored: Party) {
    TestBed.inject(PartyService).stored.update(() => stored);
    fixture = TestBed.createComponent(PartyPage);
    pass(0);
  }

  beforeEach(async () => {
    worker = new FakeWorker<GameTypes>({ game: snakeGame });
    spyOn(window, 'Worker').and.callFake(function () {
      return worker.create();
    });
    const noLayer = () => {
      throw new Error('The cells draw the snakes.');
    };
    await TestBed.configureTestingModule({
      imports: [PartyPage],
      providers: [
        provideRouter([]),
        new FakeStorage().provider(),
        { provide: LAYER_WORKER, useValue: noLayer },
      ],
    }).compileComponents();
    jasmine.clock().install().mockDate();
  });

  afterEach(() => {
    fixture.destroy();
    jasmine.clock().uninstall();
  });

  it('seats each set of keys, which then changes its own seat alone', () => {
    open(partyOf(''));
    press('KeyS', 'ArrowLeft', 'KeyL', 'KeyT', 'KeyL', 'KeyT');
    expect(party().seats.map((seat) => `${seat!.name} ${seat!.colour}`)).toEqual([
      'Fox blue',
      'Owl gold',
      'Cat orange',
      'Panda pink',
    ]);
  });

  it('lets a player leave by holding down, and not by tapping it', () => {
    open(partyOf('kk'));
    press('KeyS');
    key('keydown', 'ArrowDown');
    press('KeyS');
    pass(LEAVE_MS);
    expect(party().seats.map((seat) => seat?.name)).toEqual([
      'Fox',
      undefined,
      undefined,
      undefined,
    ]);
  });

  for (const [screen, rounds] of Object.entries({ standings: [[0]], podium: [[0], [0], [0]] })) {
    it(`stays on the ${screen} while keys are mashed, and goes on at a press after that`, () => {
      open(partyOf('kk', rounds));
      for (let mash = 0; mash < 4; mash++) {
        press('Enter', 'KeyW', 'Space');
        pass(QUIET_MS - 100);
      }
      expect(party().match!.round).toBeNull();
      pass(100);
      press('KeyW');
      expect(party().match!.round).toBeNull();
      press('Enter');
      expect(party().match!.round).not.toBeNull();
    });
  }

  it('lets the others go on while one player never stops steering', () => {
    open(partyOf('kk', [[0]]));
    for (let ms = 0; ms < MAX_WAIT_MS + QUIET_MS; ms += 200) {
      press('KeyW');
      pass(200);
    }
    press('Enter');
    expect(party().match!.round).not.toBeNull();
  });

  it('says that level leaders play on', () => {
    open(
      partyOf('kkk', [
        [0, 1],
        [0, 1],
        [0, 1],
      ]),
    );
    expect(page().textContent).toContain('Fox and Owl tie, so each gets a point.');
    expect(page().textContent).toContain('Fox and Owl are level, so the match goes on');
  });

  it('counts a round in whatever is pressed, and keeps only each player’s last-moment turn', async () => {
    open(partyOf('kk'));
    const sent = spyOn(worker, 'postMessage').and.callThrough();
    press('Enter');
    await untilPhase('ready');
    press('KeyW', 'ArrowUp', 'Space');
    pass(2500);
    press('ArrowUp', 'ArrowDown', 'KeyI');
    expect([phase(), page().querySelector('app-name-tags')!.textContent]).toEqual([
      'ready',
      'FoxOwl',
    ]);
    pass(500);
    await untilPhase('running');
    expect(
      sent.calls.allArgs().flatMap(([command]) => ('input' in command ? command.input : [])),
    ).toEqual([{ type: 'turn', player: 1, direction: 'down' }]);
  });

  it('waits with a round that was begun elsewhere, and can pause in its countdown', async () => {
    open(withNewMatch(partyOf('kk'), 1, false));
    await untilPhase('ready');
    const isPausedAfter = (ms: number, ...codes: string[]) => {
      press(...codes);
      pass(ms);
      return !!page().querySelector('app-round-pause');
    };
    const pauses = [isPausedAfter(5000), isPausedAfter(2000, 'KeyP'), isPausedAfter(5000, 'KeyP')];
    expect([...pauses, phase()]).toEqual([true, false, true, 'ready']);
  });
});
