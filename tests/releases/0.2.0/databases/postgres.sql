SET statement_timeout = 0;
SET lock_timeout = 0;
SET idle_in_transaction_session_timeout = 0;
SET client_encoding = 'UTF8';
SET standard_conforming_strings = on;
SELECT pg_catalog.set_config('search_path', '', false);
SET check_function_bodies = false;
SET xmloption = content;
SET client_min_messages = warning;
SET row_security = off;
SET default_tablespace = '';
SET default_table_access_method = heap;
CREATE TABLE public.alembic_version (
    version_num character varying(32) NOT NULL
);
CREATE TABLE public.feedback (
    table_id character varying NOT NULL,
    seat integer NOT NULL,
    rating integer,
    comment character varying NOT NULL
);
CREATE TABLE public.moves (
    table_id character varying NOT NULL,
    version integer NOT NULL,
    seats json NOT NULL,
    steps json NOT NULL,
    made_at double precision NOT NULL
);
CREATE TABLE public.owner (
    mark character varying NOT NULL
);
CREATE TABLE public.seat_log (
    table_id character varying NOT NULL,
    number integer NOT NULL,
    entry json NOT NULL
);
CREATE TABLE public.seats (
    table_id character varying NOT NULL,
    seat integer NOT NULL,
    kind character varying NOT NULL,
    name character varying,
    token_hash character varying,
    stand_in character varying,
    is_host boolean DEFAULT false NOT NULL,
    kept_for character varying,
    id character varying,
    claims character varying
);
CREATE TABLE public.tables (
    id character varying NOT NULL,
    opening json NOT NULL,
    host integer NOT NULL,
    bot_seed character varying NOT NULL,
    rematch_of character varying,
    created_at double precision NOT NULL,
    deadline double precision,
    is_due boolean NOT NULL,
    room character varying,
    guests json DEFAULT '[]'::json NOT NULL,
    tally json DEFAULT '[]'::json NOT NULL,
    turn_clock integer DEFAULT 0 NOT NULL,
    opened_by character varying,
    revoked json DEFAULT '[]'::json NOT NULL,
    origin json,
    study character varying,
    variant character varying
);
INSERT INTO public.alembic_version VALUES ('0007');
INSERT INTO public.feedback VALUES ('dc6he49y5kvemxr9', 0, 5, '=1+1 Zoë a gagné, 재밌다');
INSERT INTO public.feedback VALUES ('jkj7rzb7gpqc9dv7', 0, NULL, 'Too long');
INSERT INTO public.feedback VALUES ('7ukch7s76r3uq984', 0, 1, '');
INSERT INTO public.moves VALUES ('28cc3euyy2xh5c62', 1, '[0]', '[{"seat": 0, "action": "lift 5 large", "chance": {"swatch 1.5 small again": [39, 143, 127]}}]', 1798872510.605191);
INSERT INTO public.moves VALUES ('vhmepxxvjfcsy2x3', 1, '[0]', '[{"seat": 0, "action": "guess orange yellow cyan clear"}]', 1798872510.726124);
INSERT INTO public.moves VALUES ('vhmepxxvjfcsy2x3', 2, '[1]', '[{"seat": 1, "action": "lift 4 large", "chance": {"swatch 1.4 small again": [154, 79, 36]}}]', 1798872510.7333078);
INSERT INTO public.moves VALUES ('vhmepxxvjfcsy2x3', 3, '[2]', '[{"seat": 2, "action": "lift 4 medium"}]', 1798872510.7389562);
INSERT INTO public.moves VALUES ('vhmepxxvjfcsy2x3', 4, '[3]', '[{"seat": 3, "action": "lift 6 large", "chance": {"swatch 1.6 small again": [104, 180, 92]}}]', 1798872510.7459483);
INSERT INTO public.moves VALUES ('vhmepxxvjfcsy2x3', 5, '[1]', '[{"seat": 1, "action": "lift 1 large", "chance": {"swatch 1.1 small again": [73, 81, 153]}}]', 1798872510.7517533);
INSERT INTO public.moves VALUES ('vhmepxxvjfcsy2x3', 6, '[2]', '[{"seat": 2, "action": "lift 3 large", "chance": {"swatch 1.3 small again": [214, 199, 96]}}]', 1798872510.759539);
INSERT INTO public.moves VALUES ('vhmepxxvjfcsy2x3', 7, '[3]', '[{"seat": 3, "action": "lift 5 large", "chance": {"swatch 1.5 small again": [193, 71, 40]}}]', 1798872510.7652278);
INSERT INTO public.moves VALUES ('vhmepxxvjfcsy2x3', 8, '[1]', '[{"seat": 1, "action": "guess red green white black"}]', 1798872510.770172);
INSERT INTO public.moves VALUES ('ae6cu62m9u84mv2z', 1, '[2]', '[{"seat": 2, "action": "place orange 30 at -2,0"}]', 1798872510.7715948);
INSERT INTO public.moves VALUES ('vhmepxxvjfcsy2x3', 9, '[2]', '[{"seat": 2, "action": "guess red green blue white"}]', 1798872510.7773135);
INSERT INTO public.moves VALUES ('vhmepxxvjfcsy2x3', 10, '[3]', '[{"seat": 3, "action": "guess green cyan blue white"}]', 1798872510.7824194);
INSERT INTO public.moves VALUES ('uxkphv7tbn86xjhy', 1, '[1]', '[{"seat": 1, "action": "lift 4 large", "chance": {"swatch 1.4 small again": [95, 165, 66]}}]', 1798872510.8081048);
INSERT INTO public.moves VALUES ('uxkphv7tbn86xjhy', 2, '[2]', '[{"seat": 2, "action": "lift 5 large", "chance": {"swatch 1.5 small again": [186, 88, 34]}}]', 1798872510.8150263);
INSERT INTO public.moves VALUES ('uxkphv7tbn86xjhy', 3, '[3]', '[{"seat": 3, "action": "lift 2 large", "chance": {"swatch 1.2 small again": [34, 45, 173]}}]', 1798872510.821953);
INSERT INTO public.moves VALUES ('ae6cu62m9u84mv2z', 2, '[0]', '[{"seat": 0, "action": "put double-total in 0,-1"}]', 1798872510.8312292);
INSERT INTO public.moves VALUES ('ae6cu62m9u84mv2z', 3, '[3]', '[{"seat": 3, "action": "place white -100 at 2,0"}]', 1798872510.8355587);
INSERT INTO public.moves VALUES ('ae6cu62m9u84mv2z', 4, '[1]', '[{"seat": 1, "action": "pass"}]', 1798872510.8380263);
INSERT INTO public.moves VALUES ('mgm8dn63ce2c3hcr', 1, '[1]', '[{"seat": 1, "action": "cell H3"}]', 1798872510.8809574);
INSERT INTO public.moves VALUES ('mgm8dn63ce2c3hcr', 2, '[2]', '[{"seat": 2, "action": "cell B4"}]', 1798872510.8862972);
INSERT INTO public.moves VALUES ('mgm8dn63ce2c3hcr', 3, '[0]', '[{"seat": 0, "action": "cell G3"}]', 1798872510.8913326);
INSERT INTO public.moves VALUES ('mgm8dn63ce2c3hcr', 4, '[1]', '[{"seat": 1, "action": "cell B9"}]', 1798872510.8959877);
INSERT INTO public.moves VALUES ('mgm8dn63ce2c3hcr', 5, '[2]', '[{"seat": 2, "action": "wave 6"}]', 1798872510.9024932);
INSERT INTO public.moves VALUES ('mgm8dn63ce2c3hcr', 6, '[0]', '[{"seat": 0, "action": "wave R"}]', 1798872510.9082422);
INSERT INTO public.moves VALUES ('mgm8dn63ce2c3hcr', 7, '[1]', '[{"seat": 1, "action": "resign"}]', 1798872510.9125917);
INSERT INTO public.moves VALUES ('mgm8dn63ce2c3hcr', 8, '[2]', '[{"seat": 2, "action": "resign"}]', 1798872510.91517);
INSERT INTO public.moves VALUES ('mgm8dn63ce2c3hcr', 9, '[0]', '[{"seat": 0, "action": "cell D6"}]', 1798872510.920049);
INSERT INTO public.moves VALUES ('mgm8dn63ce2c3hcr', 10, '[0]', '[{"seat": 0, "action": "cell D3"}]', 1798872510.926152);
INSERT INTO public.moves VALUES ('mgm8dn63ce2c3hcr', 11, '[0]', '[{"seat": 0, "action": "cell C2"}]', 1798872510.9311128);
INSERT INTO public.moves VALUES ('mgm8dn63ce2c3hcr', 12, '[0]', '[{"seat": 0, "action": "cell H6"}]', 1798872510.937202);
INSERT INTO public.moves VALUES ('mgm8dn63ce2c3hcr', 13, '[0]', '[{"seat": 0, "action": "cell A7"}]', 1798872510.9425597);
INSERT INTO public.moves VALUES ('mgm8dn63ce2c3hcr', 14, '[0]', '[{"seat": 0, "action": "cell D5"}]', 1798872510.9482315);
INSERT INTO public.moves VALUES ('mgm8dn63ce2c3hcr', 15, '[0]', '[{"seat": 0, "action": "cell B6"}]', 1798872510.9528625);
INSERT INTO public.moves VALUES ('mgm8dn63ce2c3hcr', 16, '[0]', '[{"seat": 0, "action": "cell F1"}]', 1798872510.9582338);
INSERT INTO public.moves VALUES ('mgm8dn63ce2c3hcr', 17, '[0]', '[{"seat": 0, "action": "wave M"}]', 1798872510.9627073);
INSERT INTO public.moves VALUES ('mgm8dn63ce2c3hcr', 18, '[0]', '[{"seat": 0, "action": "cell E2"}]', 1798872510.9673083);
INSERT INTO public.moves VALUES ('mgm8dn63ce2c3hcr', 19, '[0]', '[{"seat": 0, "action": "wave B"}]', 1798872510.9711037);
INSERT INTO public.moves VALUES ('mgm8dn63ce2c3hcr', 20, '[0]', '[{"seat": 0, "action": "cell A8"}]', 1798872510.9745314);
INSERT INTO public.moves VALUES ('mgm8dn63ce2c3hcr', 21, '[0]', '[{"seat": 0, "action": "wave C"}]', 1798872510.9786544);
INSERT INTO public.moves VALUES ('mgm8dn63ce2c3hcr', 22, '[0]', '[{"seat": 0, "action": "wave 15"}]', 1798872510.9824376);
INSERT INTO public.moves VALUES ('mgm8dn63ce2c3hcr', 23, '[0]', '[{"seat": 0, "action": "cell G5"}]', 1798872510.9859204);
INSERT INTO public.moves VALUES ('mgm8dn63ce2c3hcr', 24, '[0]', '[{"seat": 0, "action": "cell A6"}]', 1798872510.9901247);
INSERT INTO public.moves VALUES ('mgm8dn63ce2c3hcr', 25, '[0]', '[{"seat": 0, "action": "cell F4"}]', 1798872510.9940016);
INSERT INTO public.moves VALUES ('mgm8dn63ce2c3hcr', 26, '[0]', '[{"seat": 0, "action": "solve"}]', 1798872510.9984736);
INSERT INTO public.moves VALUES ('mgm8dn63ce2c3hcr', 27, '[0]', '[{"seat": 0, "action": "place red 9,2 9,4 10,1 10,3"}]', 1798872511.0111895);
INSERT INTO public.moves VALUES ('mgm8dn63ce2c3hcr', 28, '[0]', '[{"seat": 0, "action": "place yellow 0,7 2,5 2,7"}]', 1798872511.0216482);
INSERT INTO public.moves VALUES ('mgm8dn63ce2c3hcr', 29, '[0]', '[{"seat": 0, "action": "place blue 3,8 5,6 7,8"}]', 1798872511.0310624);
INSERT INTO public.moves VALUES ('mgm8dn63ce2c3hcr', 30, '[0]', '[{"seat": 0, "action": "place white-triangle 0,1 0,5 2,3"}]', 1798872511.0399928);
INSERT INTO public.moves VALUES ('mgm8dn63ce2c3hcr', 31, '[0]', '[{"seat": 0, "action": "place white-rhombus 7,1 8,0 8,2 9,1"}]', 1798872511.0457408);
INSERT INTO public.moves VALUES ('mgm8dn63ce2c3hcr', 32, '[0]', '[{"seat": 0, "action": "wave 12"}]', 1798872511.0501292);
INSERT INTO public.moves VALUES ('mgm8dn63ce2c3hcr', 33, '[0]', '[{"seat": 0, "action": "cell H10"}]', 1798872511.0541658);
INSERT INTO public.moves VALUES ('mgm8dn63ce2c3hcr', 34, '[0]', '[{"seat": 0, "action": "cell C5"}]', 1798872511.0585759);
INSERT INTO public.moves VALUES ('mgm8dn63ce2c3hcr', 35, '[0]', '[{"seat": 0, "action": "cell E8"}]', 1798872511.0624356);
INSERT INTO public.moves VALUES ('mgm8dn63ce2c3hcr', 36, '[0]', '[{"seat": 0, "action": "cell G2"}]', 1798872511.066822);
INSERT INTO public.moves VALUES ('mgm8dn63ce2c3hcr', 37, '[0]', '[{"seat": 0, "action": "wave 18"}]', 1798872511.0719814);
INSERT INTO public.moves VALUES ('mgm8dn63ce2c3hcr', 38, '[0]', '[{"seat": 0, "action": "cell D1"}]', 1798872511.0785518);
INSERT INTO public.moves VALUES ('mgm8dn63ce2c3hcr', 39, '[0]', '[{"seat": 0, "action": "cell E6"}]', 1798872511.0849912);
INSERT INTO public.moves VALUES ('mgm8dn63ce2c3hcr', 40, '[0]', '[{"seat": 0, "action": "cell C6"}]', 1798872511.0924728);
INSERT INTO public.moves VALUES ('mgm8dn63ce2c3hcr', 41, '[0]', '[{"seat": 0, "action": "cell H9"}]', 1798872511.0982811);
INSERT INTO public.moves VALUES ('mgm8dn63ce2c3hcr', 42, '[0]', '[{"seat": 0, "action": "cell A4"}]', 1798872511.1046326);
INSERT INTO public.moves VALUES ('mgm8dn63ce2c3hcr', 43, '[0]', '[{"seat": 0, "action": "cell G10"}]', 1798872511.1106334);
INSERT INTO public.moves VALUES ('mgm8dn63ce2c3hcr', 44, '[0]', '[{"seat": 0, "action": "cell F8"}]', 1798872511.1165614);
INSERT INTO public.moves VALUES ('mgm8dn63ce2c3hcr', 45, '[0]', '[{"seat": 0, "action": "cell F2"}]', 1798872511.122191);
INSERT INTO public.moves VALUES ('mgm8dn63ce2c3hcr', 46, '[0]', '[{"seat": 0, "action": "cell G8"}]', 1798872511.127934);
INSERT INTO public.moves VALUES ('mgm8dn63ce2c3hcr', 47, '[0]', '[{"seat": 0, "action": "cell B7"}]', 1798872511.1342638);
INSERT INTO public.moves VALUES ('mgm8dn63ce2c3hcr', 48, '[0]', '[{"seat": 0, "action": "wave 11"}]', 1798872511.1403635);
INSERT INTO public.moves VALUES ('mgm8dn63ce2c3hcr', 49, '[0]', '[{"seat": 0, "action": "solve"}]', 1798872511.1462805);
INSERT INTO public.moves VALUES ('mgm8dn63ce2c3hcr', 50, '[0]', '[{"seat": 0, "action": "place red 6,5 6,7 7,4 7,6"}]', 1798872511.1524982);
INSERT INTO public.moves VALUES ('mgm8dn63ce2c3hcr', 51, '[0]', '[{"seat": 0, "action": "place yellow 3,0 3,2 5,0"}]', 1798872511.158196);
INSERT INTO public.moves VALUES ('mgm8dn63ce2c3hcr', 52, '[0]', '[{"seat": 0, "action": "place blue 3,4 5,2 7,4"}]', 1798872511.1646125);
INSERT INTO public.moves VALUES ('mgm8dn63ce2c3hcr', 53, '[0]', '[{"seat": 0, "action": "place white-triangle 7,2 9,0 9,4"}]', 1798872511.1708953);
INSERT INTO public.moves VALUES ('mgm8dn63ce2c3hcr', 54, '[0]', '[{"seat": 0, "action": "place white-rhombus 8,6 9,5 9,7 10,6"}]', 1798872511.1761262);
INSERT INTO public.moves VALUES ('ppszzr4hdjjy5rpz', 1, '[1]', '[{"seat": 1, "action": "cell G10"}]', 1798872511.1911447);
INSERT INTO public.moves VALUES ('ppszzr4hdjjy5rpz', 2, '[2]', '[{"seat": 2, "action": "cell G5"}]', 1798872511.1956341);
INSERT INTO public.moves VALUES ('ppszzr4hdjjy5rpz', 3, '[0]', '[{"seat": 0, "action": "cell E10"}]', 1798872511.2018719);
INSERT INTO public.moves VALUES ('ppszzr4hdjjy5rpz', 4, '[1]', '[{"seat": 1, "action": "cell E5"}]', 1798872511.2062113);
INSERT INTO public.moves VALUES ('ppszzr4hdjjy5rpz', 5, '[2]', '[{"seat": 2, "action": "wave 1"}]', 1798872511.2107708);
INSERT INTO public.moves VALUES ('ppszzr4hdjjy5rpz', 6, '[0]', '[{"seat": 0, "action": "cell E6"}]', 1798872511.215964);
INSERT INTO public.moves VALUES ('r98vqpsjf8uvwwq8', 1, '[0]', '[{"seat": 0, "action": "guess orange cyan blue purple"}]', 1798872511.2377818);
INSERT INTO public.moves VALUES ('r98vqpsjf8uvwwq8', 2, '[1]', '[{"seat": 1, "action": "guess blue purple clear white"}]', 1798872511.2450545);
INSERT INTO public.moves VALUES ('r98vqpsjf8uvwwq8', 3, '[2]', '[{"seat": 2, "action": "guess red blue white black"}]', 1798872511.2497652);
INSERT INTO public.moves VALUES ('r98vqpsjf8uvwwq8', 4, '[3]', '[{"seat": 3, "action": "guess red green blue white", "chance": {"deal 2": {"covers": ["blue", "cyan", "red", "orange"], "nests": [["yellow", "purple", "yellow"], ["purple", "green", "clear"], ["green", "cyan", "purple"], ["blue", "yellow", "green"], ["red", "orange", "black"], ["orange", "red", "white"]]}, "swatch 2.1 medium": [170, 115, 48], "swatch 2.1 small": [144, 99, 19], "swatch 2.2 medium": [57, 78, 108], "swatch 2.2 small": [51, 56, 104], "swatch 2.3 medium": [48, 151, 88], "swatch 2.3 small": [26, 76, 69], "swatch 2.4 medium": [76, 115, 110], "swatch 2.4 small": [37, 75, 62], "swatch 2.5 medium": [206, 25, 38], "swatch 2.5 small": [44, 23, 0], "swatch 2.6 medium": [190, 95, 32], "swatch 2.6 small": [214, 65, 14]}}]', 1798872511.2551281);
INSERT INTO public.moves VALUES ('r98vqpsjf8uvwwq8', 5, '[1]', '[{"seat": 1, "action": "guess green cyan purple white"}]', 1798872511.261268);
INSERT INTO public.moves VALUES ('r98vqpsjf8uvwwq8', 6, '[2]', '[{"seat": 2, "action": "guess red blue clear white"}]', 1798872511.2667801);
INSERT INTO public.moves VALUES ('r98vqpsjf8uvwwq8', 7, '[1]', '[{"seat": 1, "action": "resign"}]', 1798872511.2696126);
INSERT INTO public.moves VALUES ('r98vqpsjf8uvwwq8', 8, '[2]', '[{"seat": 2, "action": "resign"}]', 1798872511.2716498);
INSERT INTO public.moves VALUES ('r98vqpsjf8uvwwq8', 9, '[3]', '[{"seat": 3, "action": "resign"}]', 1798872511.2739255);
INSERT INTO public.moves VALUES ('8wjnmd5hh8x32ypc', 1, '[3]', '[{"seat": 3, "action": "guess yellow clear white black"}]', 1798872511.2946472);
INSERT INTO public.moves VALUES ('8wjnmd5hh8x32ypc', 2, '[0]', '[{"seat": 0, "action": "guess red orange green clear"}]', 1798872511.3007598);
INSERT INTO public.moves VALUES ('8wjnmd5hh8x32ypc', 3, '[1]', '[{"seat": 1, "action": "guess red yellow blue black"}]', 1798872511.306239);
INSERT INTO public.moves VALUES ('8wjnmd5hh8x32ypc', 4, '[2]', '[{"seat": 2, "action": "guess orange clear white black", "chance": {"deal 2": {"covers": ["black", "yellow", "red", "white"], "nests": [["green", "cyan", "clear"], ["yellow", "green", "orange"], ["red", "purple", "purple"], ["orange", "red", "green"], ["purple", "blue", "cyan"], ["cyan", "orange", "blue"]]}, "swatch 2.1 medium": [36, 148, 101], "swatch 2.1 small": [26, 142, 92], "swatch 2.2 medium": [98, 186, 30], "swatch 2.2 small": [109, 120, 30], "swatch 2.3 medium": [132, 20, 64], "swatch 2.3 small": [102, 28, 53], "swatch 2.4 medium": [213, 59, 14], "swatch 2.4 small": [107, 40, 35], "swatch 2.5 medium": [74, 34, 165], "swatch 2.5 small": [37, 30, 149], "swatch 2.6 medium": [90, 133, 82], "swatch 2.6 small": [32, 74, 87]}}]', 1798872511.3118165);
INSERT INTO public.moves VALUES ('8wjnmd5hh8x32ypc', 5, '[0]', '[{"seat": 0, "action": "guess red green cyan purple"}]', 1798872511.3167055);
INSERT INTO public.moves VALUES ('8wjnmd5hh8x32ypc', 6, '[1]', '[{"seat": 1, "action": "guess red green blue clear"}]', 1798872511.3209682);
INSERT INTO public.moves VALUES ('yxh6p5rfhzekjy58', 1, '[2]', '[{"seat": 2, "action": "attack 1"}]', 1798872511.346873);
INSERT INTO public.moves VALUES ('yxh6p5rfhzekjy58', 2, '[1]', '[{"seat": 1, "action": "lay blue"}]', 1798872511.3530157);
INSERT INTO public.moves VALUES ('yxh6p5rfhzekjy58', 3, '[2]', '[{"seat": 2, "action": "trump yellow"}]', 1798872511.3599253);
INSERT INTO public.moves VALUES ('yxh6p5rfhzekjy58', 4, '[1]', '[{"seat": 1, "action": "block"}]', 1798872511.3664694);
INSERT INTO public.moves VALUES ('yxh6p5rfhzekjy58', 5, '[3]', '[{"seat": 3, "action": "attack 2"}]', 1798872511.3716478);
INSERT INTO public.moves VALUES ('yxh6p5rfhzekjy58', 6, '[2]', '[{"seat": 2, "action": "lay blue"}]', 1798872511.3785076);
INSERT INTO public.moves VALUES ('yxh6p5rfhzekjy58', 7, '[1]', '[{"seat": 1, "action": "resign"}]', 1798872511.3816109);
INSERT INTO public.moves VALUES ('yxh6p5rfhzekjy58', 8, '[2]', '[{"seat": 2, "action": "resign"}]', 1798872511.3845155);
INSERT INTO public.moves VALUES ('yxh6p5rfhzekjy58', 9, '[3]', '[{"seat": 3, "action": "resign"}]', 1798872511.3870144);
INSERT INTO public.moves VALUES ('yxh6p5rfhzekjy58', 10, '[4]', '[{"seat": 4, "action": "resign"}]', 1798872511.389395);
INSERT INTO public.moves VALUES ('c4ebxqqpvyn2qtfv', 1, '[1]', '[{"seat": 1, "action": "attack 4"}]', 1798872511.4130611);
INSERT INTO public.moves VALUES ('c4ebxqqpvyn2qtfv', 2, '[4]', '[{"seat": 4, "action": "lay yellow"}]', 1798872511.4179316);
INSERT INTO public.moves VALUES ('c4ebxqqpvyn2qtfv', 3, '[1]', '[{"seat": 1, "action": "withdraw"}]', 1798872511.422667);
INSERT INTO public.moves VALUES ('c4ebxqqpvyn2qtfv', 4, '[2]', '[{"seat": 2, "action": "attack 4"}]', 1798872511.4291534);
INSERT INTO public.moves VALUES ('c4ebxqqpvyn2qtfv', 5, '[4]', '[{"seat": 4, "action": "lay blue"}]', 1798872511.4363554);
INSERT INTO public.moves VALUES ('c4ebxqqpvyn2qtfv', 6, '[2]', '[{"seat": 2, "action": "trump yellow"}]', 1798872511.4422996);
INSERT INTO public.moves VALUES ('t476zhz5f38q7gs5', 1, '[0]', '[{"seat": 0, "action": "place white 0 at 0,2"}]', 1798872511.4642577);
INSERT INTO public.moves VALUES ('t476zhz5f38q7gs5', 2, '[2]', '[{"seat": 2, "action": "put x-5 in -1,0"}]', 1798872511.4712603);
INSERT INTO public.moves VALUES ('t476zhz5f38q7gs5', 3, '[1]', '[{"seat": 1, "action": "place yellow 30 at 0,3"}]', 1798872511.4782224);
INSERT INTO public.moves VALUES ('t476zhz5f38q7gs5', 4, '[0]', '[{"seat": 0, "action": "put pass-left in 0,2"}]', 1798872511.485363);
INSERT INTO public.moves VALUES ('t476zhz5f38q7gs5', 5, '[2]', '[{"seat": 2, "action": "place white 0 at -1,4"}]', 1798872511.4921513);
INSERT INTO public.moves VALUES ('t476zhz5f38q7gs5', 6, '[1]', '[{"seat": 1, "action": "put x5 in 1,-1"}]', 1798872511.4981718);
INSERT INTO public.moves VALUES ('t476zhz5f38q7gs5', 7, '[1]', '[{"seat": 1, "action": "resign"}]', 1798872511.5015807);
INSERT INTO public.moves VALUES ('t476zhz5f38q7gs5', 8, '[2]', '[{"seat": 2, "action": "resign"}]', 1798872511.5044243);
INSERT INTO public.moves VALUES ('963c7k8smutug7dt', 1, '[0]', '[{"seat": 0, "action": "place white 0 at 2,-1"}]', 1798872511.523645);
INSERT INTO public.moves VALUES ('963c7k8smutug7dt', 2, '[2]', '[{"seat": 2, "action": "put double-total in 2,-1"}]', 1798872511.5287173);
INSERT INTO public.moves VALUES ('963c7k8smutug7dt', 3, '[1]', '[{"seat": 1, "action": "place purple 20 at 3,-2"}]', 1798872511.534134);
INSERT INTO public.moves VALUES ('963c7k8smutug7dt', 4, '[0]', '[{"seat": 0, "action": "put pass-right in 1,-1"}]', 1798872511.5381773);
INSERT INTO public.moves VALUES ('963c7k8smutug7dt', 5, '[2]', '[{"seat": 2, "action": "place red 50 at 0,2"}]', 1798872511.5427134);
INSERT INTO public.moves VALUES ('963c7k8smutug7dt', 6, '[1]', '[{"seat": 1, "action": "put pass-left in 0,2"}]', 1798872511.5468302);
INSERT INTO public.moves VALUES ('7mbvwt3nnm53bfcp', 1, '[2]', '[{"seat": 2, "action": "attack 1"}]', 1798872511.561665);
INSERT INTO public.moves VALUES ('7mbvwt3nnm53bfcp', 2, '[1]', '[{"seat": 1, "action": "lay red"}]', 1798872511.565711);
INSERT INTO public.moves VALUES ('7mbvwt3nnm53bfcp', 3, '[2]', '[{"seat": 2, "action": "trump purple"}]', 1798872511.569377);
INSERT INTO public.moves VALUES ('7mbvwt3nnm53bfcp', 4, '[1]', '[{"seat": 1, "action": "block"}]', 1798872511.5735579);
INSERT INTO public.moves VALUES ('7mbvwt3nnm53bfcp', 5, '[0]', '[{"seat": 0, "action": "attack 1"}]', 1798872511.5778875);
INSERT INTO public.moves VALUES ('7mbvwt3nnm53bfcp', 6, '[1]', '[{"seat": 1, "action": "lay purple"}]', 1798872511.5830867);
INSERT INTO public.moves VALUES ('8gtt455wgtxmxkrr', 1, '[0]', '[{"seat": 0, "action": "place red 10 at -2,0"}]', 1798872511.598537);
INSERT INTO public.moves VALUES ('8gtt455wgtxmxkrr', 2, '[1]', '[{"seat": 1, "action": "put -20 in -1,1"}]', 1798872511.6061578);
INSERT INTO public.moves VALUES ('8gtt455wgtxmxkrr', 3, '[1]', '[{"seat": 1, "action": "place cyan -5 at 0,2"}]', 1798872511.6125214);
INSERT INTO public.moves VALUES ('8gtt455wgtxmxkrr', 4, '[2]', '[{"seat": 2, "action": "put +50 in 1,-1"}]', 1798872511.6195624);
INSERT INTO public.moves VALUES ('8gtt455wgtxmxkrr', 5, '[2]', '[{"seat": 2, "action": "place pink 15 at -1,0"}]', 1798872511.627102);
INSERT INTO public.moves VALUES ('8gtt455wgtxmxkrr', 6, '[0]', '[{"seat": 0, "action": "discard cyan -5"}]', 1798872511.6327283);
INSERT INTO public.moves VALUES ('q9kh7a24ffz2sppb', 1, '[1]', '[{"seat": 1, "action": "attack 0"}]', 1798872511.6556659);
INSERT INTO public.moves VALUES ('q9kh7a24ffz2sppb', 2, '[0]', '[{"seat": 0, "action": "lay red"}]', 1798872511.6768897);
INSERT INTO public.moves VALUES ('q9kh7a24ffz2sppb', 3, '[1]', '[{"seat": 1, "action": "withdraw"}]', 1798872511.6805315);
INSERT INTO public.moves VALUES ('qgzesdujj37xaqqw', 1, '[0]', '[{"seat": 0, "action": "resign"}]', 1798872511.716756);
INSERT INTO public.moves VALUES ('qgzesdujj37xaqqw', 2, '[1]', '[{"seat": 1, "action": "resign"}]', 1798872511.7194495);
INSERT INTO public.moves VALUES ('dc6he49y5kvemxr9', 1, '[1]', '[{"seat": 1, "action": "buy mixed"}]', 1798872511.7471557);
INSERT INTO public.moves VALUES ('dc6he49y5kvemxr9', 2, '[1]', '[{"seat": 1, "action": "negate"}]', 1798872511.7519102);
INSERT INTO public.moves VALUES ('dc6he49y5kvemxr9', 3, '[1]', '[{"seat": 1, "action": "end"}]', 1798872511.7612376);
INSERT INTO public.moves VALUES ('jkj7rzb7gpqc9dv7', 1, '[1]', '[{"seat": 1, "action": "buy mixed"}]', 1798872511.763447);
INSERT INTO public.moves VALUES ('jkj7rzb7gpqc9dv7', 2, '[1]', '[{"seat": 1, "action": "negate"}]', 1798872511.7679427);
INSERT INTO public.moves VALUES ('jkj7rzb7gpqc9dv7', 3, '[1]', '[{"seat": 1, "action": "end"}]', 1798872511.7759109);
INSERT INTO public.moves VALUES ('2qrd23ktcsfn84e8', 1, '[1]', '[{"seat": 1, "action": "buy red"}]', 1798872511.7888014);
INSERT INTO public.moves VALUES ('dc6he49y5kvemxr9', 4, '[0]', '[{"seat": 0, "action": "buy mixed"}]', 1798872511.7907379);
INSERT INTO public.moves VALUES ('2qrd23ktcsfn84e8', 2, '[1]', '[{"seat": 1, "action": "end"}]', 1798872511.7934053);
INSERT INTO public.moves VALUES ('jkj7rzb7gpqc9dv7', 4, '[0]', '[{"seat": 0, "action": "buy mixed"}]', 1798872511.797354);
INSERT INTO public.moves VALUES ('7ukch7s76r3uq984', 1, '[0]', '[{"seat": 0, "action": "attack 1"}]', 1798872511.8035457);
INSERT INTO public.moves VALUES ('7ukch7s76r3uq984', 2, '[1]', '[{"seat": 1, "action": "lay green"}]', 1798872511.8069708);
INSERT INTO public.moves VALUES ('srydwwd58kk2pbr7', 1, '[0]', '[{"seat": 0, "action": "buy mixed"}]', 1798872511.8310912);
INSERT INTO public.moves VALUES ('2qrd23ktcsfn84e8', 3, '[0]', '[{"seat": 0, "action": "end"}]', 1798872511.8354743);
INSERT INTO public.moves VALUES ('2qrd23ktcsfn84e8', 4, '[1]', '[{"seat": 1, "action": "end"}]', 1798872511.8390713);
INSERT INTO public.moves VALUES ('dc6he49y5kvemxr9', 5, '[0]', '[{"seat": 0, "action": "end"}]', 1798872512.8653972);
INSERT INTO public.moves VALUES ('dc6he49y5kvemxr9', 6, '[1]', '[{"seat": 1, "action": "end"}]', 1798872512.8697734);
INSERT INTO public.moves VALUES ('dc6he49y5kvemxr9', 7, '[0]', '[{"seat": 0, "action": "end"}]', 1798872512.8955932);
INSERT INTO public.moves VALUES ('dc6he49y5kvemxr9', 8, '[1]', '[{"seat": 1, "action": "end"}]', 1798872512.8993866);
INSERT INTO public.moves VALUES ('dc6he49y5kvemxr9', 9, '[0]', '[{"seat": 0, "action": "buy mixed"}]', 1798872512.9251492);
INSERT INTO public.moves VALUES ('dc6he49y5kvemxr9', 10, '[0]', '[{"seat": 0, "action": "end"}]', 1798872512.9317389);
INSERT INTO public.moves VALUES ('dc6he49y5kvemxr9', 11, '[1]', '[{"seat": 1, "action": "buy mixed"}]', 1798872512.9360812);
INSERT INTO public.moves VALUES ('dc6he49y5kvemxr9', 12, '[1]', '[{"seat": 1, "action": "end"}]', 1798872512.9384575);
INSERT INTO public.moves VALUES ('dc6he49y5kvemxr9', 13, '[0]', '[{"seat": 0, "action": "end"}]', 1798872512.9608912);
INSERT INTO public.moves VALUES ('jkj7rzb7gpqc9dv7', 5, '[0]', '[{"seat": 0, "action": "end"}]', 1798872512.9748201);
INSERT INTO public.moves VALUES ('jkj7rzb7gpqc9dv7', 6, '[1]', '[{"seat": 1, "action": "end"}]', 1798872512.9788103);
INSERT INTO public.moves VALUES ('jkj7rzb7gpqc9dv7', 7, '[0]', '[{"seat": 0, "action": "give 1"}]', 1798872513.0031564);
INSERT INTO public.moves VALUES ('jkj7rzb7gpqc9dv7', 8, '[0]', '[{"seat": 0, "action": "end"}]', 1798872513.0086815);
INSERT INTO public.moves VALUES ('jkj7rzb7gpqc9dv7', 9, '[1]', '[{"seat": 1, "action": "end"}]', 1798872513.0119762);
INSERT INTO public.moves VALUES ('jkj7rzb7gpqc9dv7', 10, '[0]', '[{"seat": 0, "action": "end"}]', 1798872513.0367248);
INSERT INTO public.moves VALUES ('jkj7rzb7gpqc9dv7', 11, '[1]', '[{"seat": 1, "action": "end"}]', 1798872513.0404112);
INSERT INTO public.moves VALUES ('jkj7rzb7gpqc9dv7', 12, '[0]', '[{"seat": 0, "action": "end"}]', 1798872513.066439);
INSERT INTO public.moves VALUES ('7ukch7s76r3uq984', 3, '[0]', '[{"seat": 0, "action": "resign"}]', 1798872513.0755994);
INSERT INTO public.moves VALUES ('jrebqxekvd2tzbf8', 1, '[0]', '[{"seat": 0, "action": "end"}]', 1798872513.3214571);
INSERT INTO public.moves VALUES ('jrebqxekvd2tzbf8', 2, '[1]', '[{"seat": 1, "action": "end"}]', 1798872513.3266318);
INSERT INTO public.moves VALUES ('jrebqxekvd2tzbf8', 3, '[0]', '[{"seat": 0, "action": "end"}]', 1798872513.350455);
INSERT INTO public.moves VALUES ('jrebqxekvd2tzbf8', 4, '[1]', '[{"seat": 1, "action": "end"}]', 1798872513.3550932);
INSERT INTO public.moves VALUES ('jrebqxekvd2tzbf8', 5, '[0]', '[{"seat": 0, "action": "negate"}]', 1798872513.3792956);
INSERT INTO public.moves VALUES ('jrebqxekvd2tzbf8', 6, '[0]', '[{"seat": 0, "action": "end"}]', 1798872513.3856556);
INSERT INTO public.moves VALUES ('jrebqxekvd2tzbf8', 7, '[1]', '[{"seat": 1, "action": "end"}]', 1798872513.3910925);
INSERT INTO public.moves VALUES ('jrebqxekvd2tzbf8', 8, '[0]', '[{"seat": 0, "action": "end"}]', 1798872513.4149528);
INSERT INTO public.moves VALUES ('9xakjguek3xfvxf5', 1, '[0]', '[{"seat": 0, "action": "lift 1 large", "chance": {"swatch 1.1 small again": [25, 97, 95]}}]', 1798872513.4936817);
INSERT INTO public.owner VALUES ('6d9db5e967002a127e276e398fa84246');
INSERT INTO public.seat_log VALUES ('28cc3euyy2xh5c62', 0, '{"what": "timed_out", "seat": 0, "name": "Ada", "name_before": "Ada", "heard": [4, 4, 4, 4, 3]}');
INSERT INTO public.seat_log VALUES ('28cc3euyy2xh5c62', 1, '{"what": "renamed", "seat": 1, "name": "Bo \ud83d\udc69\u200d\ud83d\udd2c", "name_before": "Bo", "heard": [4, 4, 4, 4, 3]}');
INSERT INTO public.seat_log VALUES ('28cc3euyy2xh5c62', 2, '{"what": "removed", "seat": 2, "name": "Pip", "name_before": "Cy", "heard": [4, 4, 4, 4, 3]}');
INSERT INTO public.seat_log VALUES ('28cc3euyy2xh5c62', 3, '{"what": "given", "seat": 2, "name": "Ed", "name_before": "Pip", "heard": [4, 4, 4, 4, 3]}');
INSERT INTO public.seat_log VALUES ('28cc3euyy2xh5c62', 4, '{"what": "left", "seat": 3, "name": "Pip", "name_before": "Di", "heard": [4, 4, 4, 4, 3]}');
INSERT INTO public.seat_log VALUES ('28cc3euyy2xh5c62', 5, '{"what": "given", "seat": 3, "name": "Flo", "name_before": "Pip", "heard": [4, 4, 4, 4, 3]}');
INSERT INTO public.seat_log VALUES ('28cc3euyy2xh5c62', 6, '{"what": "claimed", "seat": 2, "name": "Ed", "name_before": "Gus", "heard": [4, 4, 4, 4, 3]}');
INSERT INTO public.seat_log VALUES ('28cc3euyy2xh5c62', 7, '{"what": "moved", "seat": 3, "name": "Flo", "name_before": "Flo", "heard": [4, 4, 4, 4, 3]}');
INSERT INTO public.seat_log VALUES ('28cc3euyy2xh5c62', 8, '{"what": "host", "seat": null, "name": "Di", "name_before": "Ada", "heard": [4, 4, 4, 4, 3]}');
INSERT INTO public.seat_log VALUES ('28cc3euyy2xh5c62', 9, '{"what": "stand_in", "seat": 0, "name": "Ada", "name_before": "Ada", "heard": [4, 4, 4, 4, 3]}');
INSERT INTO public.seat_log VALUES ('28cc3euyy2xh5c62', 10, '{"what": "stand_in_ended", "seat": 0, "name": "Ada", "name_before": "Ada", "heard": [4, 4, 4, 4, 3]}');
INSERT INTO public.seat_log VALUES ('28cc3euyy2xh5c62', 11, '{"what": "stand_in", "seat": 0, "name": "Ada", "name_before": "Ada", "heard": [4, 4, 4, 4, 3]}');
INSERT INTO public.seats VALUES ('yxh6p5rfhzekjy58', 1, 'human', '<b>''"</b>', 'b9f4323867fb3fd08606e4b91c92d404a9c8b7759a04db506ec39b1d1b919580', NULL, false, NULL, 'f3b622c08849c561', NULL);
INSERT INTO public.seats VALUES ('yxh6p5rfhzekjy58', 2, 'human', 'נועה', 'cca1df094060a6f0e329a93996a9c8f7ca6d47cee7fe33513ccdcdf0d94ee9b0', NULL, false, NULL, '159e2d62caf96442', NULL);
INSERT INTO public.seats VALUES ('yxh6p5rfhzekjy58', 3, 'human', 'ليلى', '998998a9dd5bdf53f0cc34c3f865bb7eb09a8cef099306c292306a93fb9f8f41', NULL, false, NULL, 'f31efe32954368d9', NULL);
INSERT INTO public.seats VALUES ('28cc3euyy2xh5c62', 1, 'human', 'Bo 👩‍🔬', '89914c7d0507950d5dade02b9cb543f76dc510232180806ca9c4e140f8049986', NULL, false, NULL, 'eb22ba81734f317d', NULL);
INSERT INTO public.seats VALUES ('yxh6p5rfhzekjy58', 4, 'human', '🎲', '3f09664ef9ae91d80a64138ed0f37d1606240504ea6b4bbf45428d18e08c11c1', NULL, false, NULL, '1d579a84739aff0b', NULL);
INSERT INTO public.seats VALUES ('c4ebxqqpvyn2qtfv', 0, 'human', 'Zoë', '1094ce2bf42666a6b3b3a1d9c66f4769c2312476db946d2cae5268a1a5438417', NULL, true, NULL, 'f6ea84b5902ba808', NULL);
INSERT INTO public.seats VALUES ('28cc3euyy2xh5c62', 2, 'human', 'Ed', '86f7f9ee6a09a898c1e92eae9dc9d8047107baafb05e26fe114959407b444e69', NULL, false, NULL, '0bd79dcb640c544a', NULL);
INSERT INTO public.seats VALUES ('28cc3euyy2xh5c62', 3, 'human', 'Flo', 'e25bd5d62c6155efc87412ab6c377e1bd9f7617b8b5d4f51c7b83de7f45be85c', NULL, false, NULL, 'babc05ae562442e2', NULL);
INSERT INTO public.seats VALUES ('c4ebxqqpvyn2qtfv', 1, 'human', '<b>''"</b>', 'b9f4323867fb3fd08606e4b91c92d404a9c8b7759a04db506ec39b1d1b919580', NULL, false, NULL, 'f3b622c08849c561', NULL);
INSERT INTO public.seats VALUES ('28cc3euyy2xh5c62', 0, 'human', 'Ada', 'b358aab7e561a37f5e1a5cbdad00c3d63909871949ac74dfe7066bc7ea10fff2', 'easy', false, NULL, '7f3d4738f64a043c', NULL);
INSERT INTO public.seats VALUES ('b7r2fcvd7r99jbn8', 0, 'human', 'Zoë', '3f292fe7db5be5f94e24f757296c10526f7b3a47f0c78e9b0a6938688b27bf44', NULL, true, NULL, 'afd7686965eabe0e', NULL);
INSERT INTO public.seats VALUES ('b7r2fcvd7r99jbn8', 1, 'human', 'Player 2', '6834ef2d82cf6cffdb9c7589b360a8b76d7e385d9d7c0c5fe1aec1d07b339a89', NULL, false, NULL, '6d6a9de8d666fdae', NULL);
INSERT INTO public.seats VALUES ('ae6cu62m9u84mv2z', 0, 'human', 'Zoë', 'd6f646fdb01927b0c8c065e3aeb32d29e04208cde09e9abefb1bd91858c5f8f8', NULL, true, NULL, 'd6dce1beb072d3ac', NULL);
INSERT INTO public.seats VALUES ('ae6cu62m9u84mv2z', 1, 'easy', 'Pip', NULL, NULL, false, NULL, NULL, NULL);
INSERT INTO public.seats VALUES ('ae6cu62m9u84mv2z', 2, 'medium', 'Juno', NULL, NULL, false, NULL, NULL, NULL);
INSERT INTO public.seats VALUES ('ae6cu62m9u84mv2z', 3, 'easy', 'Bix', NULL, NULL, false, NULL, NULL, NULL);
INSERT INTO public.seats VALUES ('vhmepxxvjfcsy2x3', 0, 'human', 'Zoë', '37ff0d7adb769c7fd0d91a0c2903eaebeae2eca149567ef456c80030382bd6fa', NULL, true, NULL, 'f8c463e65d6db655', NULL);
INSERT INTO public.seats VALUES ('vhmepxxvjfcsy2x3', 1, 'easy', 'Pip', NULL, NULL, false, NULL, NULL, NULL);
INSERT INTO public.seats VALUES ('vhmepxxvjfcsy2x3', 2, 'easy', 'Bix', NULL, NULL, false, NULL, NULL, NULL);
INSERT INTO public.seats VALUES ('vhmepxxvjfcsy2x3', 3, 'easy', 'Momo', NULL, NULL, false, NULL, NULL, NULL);
INSERT INTO public.seats VALUES ('uxkphv7tbn86xjhy', 0, 'human', 'Zoë', '37ff0d7adb769c7fd0d91a0c2903eaebeae2eca149567ef456c80030382bd6fa', NULL, true, NULL, 'f8c463e65d6db655', NULL);
INSERT INTO public.seats VALUES ('uxkphv7tbn86xjhy', 1, 'easy', 'Pip', NULL, NULL, false, NULL, NULL, NULL);
INSERT INTO public.seats VALUES ('uxkphv7tbn86xjhy', 2, 'easy', 'Bix', NULL, NULL, false, NULL, NULL, NULL);
INSERT INTO public.seats VALUES ('uxkphv7tbn86xjhy', 3, 'easy', 'Momo', NULL, NULL, false, NULL, NULL, NULL);
INSERT INTO public.seats VALUES ('mgm8dn63ce2c3hcr', 0, 'human', 'Zoë', 'a498a6916f8fcf82c62c1c1a5dfed06b3893bb2e976501d72b6ee09e5e4bbd33', NULL, true, NULL, '9edf717d34050431', NULL);
INSERT INTO public.seats VALUES ('mgm8dn63ce2c3hcr', 1, 'human', '<b>''"</b>', 'c34c64778919f83d51ee9092a9e6af3c323903ac2f3b6b7a1543affceb891162', NULL, false, NULL, '8089579a4aad0177', NULL);
INSERT INTO public.seats VALUES ('mgm8dn63ce2c3hcr', 2, 'human', 'נועה', '878e38f5731a6a8af36c4fd62c875ed84ba3fe4b2cf619b4a77f670feffa3e83', NULL, false, NULL, 'd4506cdd2f5aa7b2', NULL);
INSERT INTO public.seats VALUES ('ppszzr4hdjjy5rpz', 0, 'human', 'Zoë', 'a498a6916f8fcf82c62c1c1a5dfed06b3893bb2e976501d72b6ee09e5e4bbd33', NULL, true, NULL, '9edf717d34050431', NULL);
INSERT INTO public.seats VALUES ('ppszzr4hdjjy5rpz', 1, 'human', '<b>''"</b>', 'c34c64778919f83d51ee9092a9e6af3c323903ac2f3b6b7a1543affceb891162', NULL, false, NULL, '8089579a4aad0177', NULL);
INSERT INTO public.seats VALUES ('ppszzr4hdjjy5rpz', 2, 'human', 'נועה', '878e38f5731a6a8af36c4fd62c875ed84ba3fe4b2cf619b4a77f670feffa3e83', NULL, false, NULL, 'd4506cdd2f5aa7b2', NULL);
INSERT INTO public.seats VALUES ('r98vqpsjf8uvwwq8', 0, 'human', 'Zoë', 'ca23cc2eecb58dcb3a8dc8a073c1be9fd5b78a0372cada9f37aa45c1c7c8f3b4', NULL, true, NULL, '5571a8a767ae7a9b', NULL);
INSERT INTO public.seats VALUES ('r98vqpsjf8uvwwq8', 1, 'human', '<b>''"</b>', '2ab9d368c00e3e9cfaeea592fb10308df1efb554b6c1569497b1368607ccbec7', NULL, false, NULL, '14334e09d4fc0b06', NULL);
INSERT INTO public.seats VALUES ('r98vqpsjf8uvwwq8', 2, 'human', 'נועה', 'd9921f252cd50325d984aed58c9a9329b9217f9562629396dbdbca5b2a88be93', NULL, false, NULL, '1ad6351f0c9ee239', NULL);
INSERT INTO public.seats VALUES ('r98vqpsjf8uvwwq8', 3, 'human', 'ليلى', '0055837391b3de294ff58bb5887e3b920e5c528474a0ec01a5d15d48e5f4dd40', NULL, false, NULL, 'bb5054a17cc27fe7', NULL);
INSERT INTO public.seats VALUES ('8wjnmd5hh8x32ypc', 0, 'human', 'Zoë', 'ca23cc2eecb58dcb3a8dc8a073c1be9fd5b78a0372cada9f37aa45c1c7c8f3b4', NULL, true, NULL, '5571a8a767ae7a9b', NULL);
INSERT INTO public.seats VALUES ('8wjnmd5hh8x32ypc', 1, 'human', '<b>''"</b>', '2ab9d368c00e3e9cfaeea592fb10308df1efb554b6c1569497b1368607ccbec7', NULL, false, NULL, '14334e09d4fc0b06', NULL);
INSERT INTO public.seats VALUES ('8wjnmd5hh8x32ypc', 2, 'human', 'נועה', 'd9921f252cd50325d984aed58c9a9329b9217f9562629396dbdbca5b2a88be93', NULL, false, NULL, '1ad6351f0c9ee239', NULL);
INSERT INTO public.seats VALUES ('8wjnmd5hh8x32ypc', 3, 'human', 'ليلى', '0055837391b3de294ff58bb5887e3b920e5c528474a0ec01a5d15d48e5f4dd40', NULL, false, NULL, 'bb5054a17cc27fe7', NULL);
INSERT INTO public.seats VALUES ('yxh6p5rfhzekjy58', 0, 'human', 'Zoë', '1094ce2bf42666a6b3b3a1d9c66f4769c2312476db946d2cae5268a1a5438417', NULL, true, NULL, 'f6ea84b5902ba808', NULL);
INSERT INTO public.seats VALUES ('c4ebxqqpvyn2qtfv', 2, 'human', 'נועה', 'cca1df094060a6f0e329a93996a9c8f7ca6d47cee7fe33513ccdcdf0d94ee9b0', NULL, false, NULL, '159e2d62caf96442', NULL);
INSERT INTO public.seats VALUES ('c4ebxqqpvyn2qtfv', 3, 'human', 'ليلى', '998998a9dd5bdf53f0cc34c3f865bb7eb09a8cef099306c292306a93fb9f8f41', NULL, false, NULL, 'f31efe32954368d9', NULL);
INSERT INTO public.seats VALUES ('c4ebxqqpvyn2qtfv', 4, 'human', '🎲', '3f09664ef9ae91d80a64138ed0f37d1606240504ea6b4bbf45428d18e08c11c1', NULL, false, NULL, '1d579a84739aff0b', NULL);
INSERT INTO public.seats VALUES ('t476zhz5f38q7gs5', 0, 'human', 'Zoë', 'b53fa5587ad685609259768adaec389787bd4941678d086c65dc8d5cad120e0b', NULL, true, NULL, '6655dc8cafd70804', NULL);
INSERT INTO public.seats VALUES ('t476zhz5f38q7gs5', 1, 'human', '<b>''"</b>', '433421a8e003d87c2ebc9aea89634572e6a3d747993527ae3e9317bbf7400082', NULL, false, NULL, '9326b03c7bd96c68', NULL);
INSERT INTO public.seats VALUES ('t476zhz5f38q7gs5', 2, 'human', 'נועה', '8a726b9fc44d8eea307adcaa77829c314ad926e46f2b3066d1e812c21a0e1750', NULL, false, NULL, '6fa86dc45c242e1b', NULL);
INSERT INTO public.seats VALUES ('963c7k8smutug7dt', 0, 'human', 'Zoë', 'b53fa5587ad685609259768adaec389787bd4941678d086c65dc8d5cad120e0b', NULL, true, NULL, '6655dc8cafd70804', NULL);
INSERT INTO public.seats VALUES ('963c7k8smutug7dt', 1, 'human', '<b>''"</b>', '433421a8e003d87c2ebc9aea89634572e6a3d747993527ae3e9317bbf7400082', NULL, false, NULL, '9326b03c7bd96c68', NULL);
INSERT INTO public.seats VALUES ('963c7k8smutug7dt', 2, 'human', 'נועה', '8a726b9fc44d8eea307adcaa77829c314ad926e46f2b3066d1e812c21a0e1750', NULL, false, NULL, '6fa86dc45c242e1b', NULL);
INSERT INTO public.seats VALUES ('7mbvwt3nnm53bfcp', 0, 'human', 'Host', '6af2001e34baa4d7aba5371950d164e614ee732b3b91eeac362ce56bb278439b', NULL, true, NULL, 'c79bad98030e3edc', NULL);
INSERT INTO public.seats VALUES ('7mbvwt3nnm53bfcp', 1, 'human', 'Guest', 'c3b4cf533d3e927be482ea31504ce54ef889b659bd76389396dbb394be5e1011', NULL, false, NULL, 'e2b1f7d1429fc6d1', NULL);
INSERT INTO public.seats VALUES ('7mbvwt3nnm53bfcp', 2, 'human', 'Guest 2', '004baee450d27ff8b907088e6a220e1bb557b0bf8607ab6b4caec5875fbc44df', NULL, false, NULL, '2840d583fbaca292', NULL);
INSERT INTO public.seats VALUES ('8gtt455wgtxmxkrr', 0, 'human', 'Host', '42e5640988f7bd3ab479727bfd3d87d5c1c317640ef86b4ae1beb84b57f13188', NULL, true, NULL, '2306a94717498820', NULL);
INSERT INTO public.seats VALUES ('8gtt455wgtxmxkrr', 1, 'human', 'Guest', '1e10bffc72e3d38b82cf1af7e3f16a2829b1a9b5a220acb911ab914df01cfb3b', NULL, false, NULL, 'f90f1d20df6cd3f2', NULL);
INSERT INTO public.seats VALUES ('8gtt455wgtxmxkrr', 2, 'human', 'Guest 2', 'a5f0a8bafdc224ed8d8daa4301ca3fea528129452029d9b53f19569c21dd87f4', NULL, false, NULL, 'f06801ade81b5c71', NULL);
INSERT INTO public.seats VALUES ('5qbdprn68nqz9q78', 0, 'human', 'Host', '1b3683e198bb87fa4aaeff62ef67c55caa300213ce005bd37315d79d901fc9e2', NULL, true, NULL, '81ecc6d80eb08839', NULL);
INSERT INTO public.seats VALUES ('5qbdprn68nqz9q78', 1, 'human', NULL, NULL, NULL, false, NULL, NULL, NULL);
INSERT INTO public.seats VALUES ('5qbdprn68nqz9q78', 2, 'expert', NULL, NULL, NULL, false, NULL, NULL, NULL);
INSERT INTO public.seats VALUES ('q9kh7a24ffz2sppb', 0, 'human', 'Host', '7fbcc72f8dc663216c8ff6219f1420af4b833518225a2b88044af76d316ef663', NULL, true, NULL, 'd8516b02284842d3', NULL);
INSERT INTO public.seats VALUES ('q9kh7a24ffz2sppb', 1, 'easy', 'Pip', NULL, NULL, false, NULL, NULL, NULL);
INSERT INTO public.seats VALUES ('qgzesdujj37xaqqw', 0, 'human', 'Ada', 'c92db70540f01489f83dd9313d09f501e9350c7f12f95bc1d08fe45c16fa5f3b', NULL, true, NULL, 'aaa4402d26900f46', NULL);
INSERT INTO public.seats VALUES ('qgzesdujj37xaqqw', 1, 'human', 'Bo', '73e1b89a27701d2e949b352f218340c739accaf6d64928b75ce44199c4bf7f5f', NULL, false, NULL, 'e933bcc49ba76a76', NULL);
INSERT INTO public.seats VALUES ('qgzesdujj37xaqqw', 2, 'easy', 'Cy', NULL, NULL, false, NULL, 'd3d9ac1d7177d1b3', NULL);
INSERT INTO public.seats VALUES ('24fmtg3j6qncwq3k', 0, 'human', 'Ada', 'c92db70540f01489f83dd9313d09f501e9350c7f12f95bc1d08fe45c16fa5f3b', NULL, true, NULL, 'aaa4402d26900f46', NULL);
INSERT INTO public.seats VALUES ('24fmtg3j6qncwq3k', 1, 'human', NULL, NULL, NULL, false, 'Bo', NULL, NULL);
INSERT INTO public.seats VALUES ('24fmtg3j6qncwq3k', 2, 'human', NULL, NULL, NULL, false, NULL, NULL, NULL);
INSERT INTO public.seats VALUES ('dc6he49y5kvemxr9', 0, 'human', 'Zoë', 'b350708ec92a120d84166c3a2a1fe0124a938325f2b59037df5c45f6732eebd5', NULL, true, NULL, 'c6e9852b95ab03f5', NULL);
INSERT INTO public.seats VALUES ('dc6he49y5kvemxr9', 1, 'easy', 'Pip', NULL, NULL, false, NULL, NULL, NULL);
INSERT INTO public.seats VALUES ('jkj7rzb7gpqc9dv7', 0, 'human', 'Zoë', '1ff0a0174b3b0eab322f680733ba65a5cb37e547e6a8e6e32b4d2233d3ec1c49', NULL, true, NULL, '51b4ee4ae3792854', NULL);
INSERT INTO public.seats VALUES ('jkj7rzb7gpqc9dv7', 1, 'easy', 'Pip', NULL, NULL, false, NULL, NULL, NULL);
INSERT INTO public.seats VALUES ('7ukch7s76r3uq984', 0, 'human', 'Zoë', '97f64d09d588aebd0dbb56e3b54042070d79f7e08290f18faf522031e302469a', NULL, true, NULL, '97ab27a750180f27', NULL);
INSERT INTO public.seats VALUES ('7ukch7s76r3uq984', 1, 'easy', 'Pip', NULL, NULL, false, NULL, NULL, NULL);
INSERT INTO public.seats VALUES ('srydwwd58kk2pbr7', 0, 'human', 'Zoë', '23866141d81414cec79365d72996879fc691a46f391c0320087064dbf2cd6e5e', NULL, true, NULL, 'eca835c2307479ee', NULL);
INSERT INTO public.seats VALUES ('srydwwd58kk2pbr7', 1, 'easy', 'Pip', NULL, NULL, false, NULL, NULL, NULL);
INSERT INTO public.seats VALUES ('2qrd23ktcsfn84e8', 0, 'human', 'Zoë', '0059d9f957135c8b5985b430f29efe4d60805ec3bc89b982b18e1980c0fcd090', NULL, true, NULL, 'f673b83bad173198', NULL);
INSERT INTO public.seats VALUES ('2qrd23ktcsfn84e8', 1, 'easy', 'Pip', NULL, NULL, false, NULL, NULL, NULL);
INSERT INTO public.seats VALUES ('jrebqxekvd2tzbf8', 0, 'human', 'Player 1', 'b6d73dad2f812e5e127f15c6513b94c6efaa348f3609bf063b5913afe630c6a5', NULL, true, NULL, 'a5cd2cded3896d43', NULL);
INSERT INTO public.seats VALUES ('jrebqxekvd2tzbf8', 1, 'easy', 'Pip', NULL, NULL, false, NULL, NULL, NULL);
INSERT INTO public.seats VALUES ('j3qstquh82gh8urx', 0, 'human', 'Player 1', '9a9912bb6e037a1ee302ac376f5d949892b11e5ff5b91dacc02f3d2d0dcf883a', NULL, true, NULL, 'c06bb90786250850', NULL);
INSERT INTO public.seats VALUES ('j3qstquh82gh8urx', 1, 'easy', 'Pip', NULL, NULL, false, NULL, NULL, NULL);
INSERT INTO public.seats VALUES ('9xakjguek3xfvxf5', 0, 'human', 'Host', '754426d036cc68d8cab7bae8ab910e42f3786af1b32f5bcad5ed490a502df6ed', NULL, true, NULL, '41f3c3cb66118850', NULL);
INSERT INTO public.seats VALUES ('9xakjguek3xfvxf5', 1, 'human', 'Guest', '0afa8d60526dc1c4586e266559de3d83c76ce87baa24a767af80655450897ead', NULL, false, NULL, 'c00b3ce5e0ed0d70', NULL);
INSERT INTO public.tables VALUES ('28cc3euyy2xh5c62', '{"format": 1, "game": "clues", "rules": 1, "options": {"players": 4, "noise": 12, "games": 3, "target": 0, "dark_blue": true, "rotating_start": false, "simultaneous": false, "timer": 45}, "chance": {"first dealer": 3, "deal 1": {"covers": ["purple", "white", "cyan", "black"], "nests": [["yellow", "blue", "orange"], ["cyan", "yellow", "blue"], ["orange", "purple", "red"], ["blue", "green", "yellow"], ["red", "cyan", "green"], ["green", "orange", "clear"]]}, "swatch 1.1 medium": [91, 98, 66], "swatch 1.1 small": [102, 95, 39], "swatch 1.2 medium": [108, 199, 84], "swatch 1.2 small": [49, 102, 90], "swatch 1.3 medium": [151, 48, 48], "swatch 1.3 small": [160, 70, 17], "swatch 1.4 medium": [14, 66, 94], "swatch 1.4 small": [26, 95, 62], "swatch 1.5 medium": [93, 49, 63], "swatch 1.5 small": [69, 62, 37], "swatch 1.6 medium": [77, 130, 42], "swatch 1.6 small": [95, 125, 47]}, "actions": []}', 0, '3923711316629785119', NULL, 1798872508.4212062, NULL, false, NULL, '[{"kind": "human", "name": "Hal", "token_hash": "b0a1cc810993650abc4f6549cb5b6991180fb2dc0c4fcd7f6123bf9e0bb78ee3", "stand_in": null, "is_host": false, "kept_for": null, "claims": "Flo", "id": "858058da303a45bc"}, {"kind": "human", "name": "Di", "token_hash": "7ff5ac4b6ff2a8814c8ac6d53dedf3e52daabc047f12abceb366ca82482ec83c", "stand_in": null, "is_host": true, "kept_for": null, "claims": null, "id": "556f833ea6adb820"}]', '[]', 0, 'b358aab7e561a37f5e1a5cbdad00c3d63909871949ac74dfe7066bc7ea10fff2', '["79cb7976bb31ddf5b1d15aa7d2b66a71774d57758906645e9f2f057d7a4e3e0f", "a292e2829730ba0ae8d951604198d31c2f971bc6689bb69d3de1609504b3d83b", "e77a177b52bcf47638d342e8781ea2867fb433724c845623ffbef6a1f7d58d3e"]', NULL, NULL, NULL);
INSERT INTO public.tables VALUES ('b7r2fcvd7r99jbn8', '{"format": 1, "game": "elements", "rules": 1, "options": {"players": 2, "negate": "once", "counter_cost": "first", "closing_turns": false, "give_blacks": true, "reshuffle": false, "discard_block": false, "hand_limit": 0, "withdraw_penalty": false, "price": 4, "purge_cost": 4, "purge_draw": 2, "defending_hand": 5, "starting_hand": 5, "components": ""}, "chance": {"deck": ["blue", "red", "black", "black", "blue", "blue", "black", "yellow", "green", "yellow", "green", "yellow", "green", "green", "yellow", "red", "green", "black", "red", "red", "blue", "blue", "yellow", "red", "black", "red", "green", "yellow", "yellow", "black", "red", "black", "blue", "black", "red", "black", "blue", "red", "yellow", "red", "red", "yellow", "yellow", "black", "green", "green", "blue", "red", "black", "green", "green", "red", "yellow", "black", "blue", "blue", "green", "black", "green", "blue", "green", "red", "blue", "blue", "yellow", "black", "red", "yellow", "black", "green", "blue", "green", "green", "red", "blue", "yellow", "yellow", "blue", "yellow", "red", "yellow", "blue", "green"], "first player": 0}, "actions": []}', 0, '17834606733310499367', NULL, 1798872510.6989312, NULL, false, NULL, '[]', '[]', 0, '3f292fe7db5be5f94e24f757296c10526f7b3a47f0c78e9b0a6938688b27bf44', '[]', NULL, NULL, NULL);
INSERT INTO public.tables VALUES ('vhmepxxvjfcsy2x3', '{"format": 1, "game": "clues", "rules": 1, "options": {"players": 4, "noise": 12, "games": 1, "target": 0, "dark_blue": true, "rotating_start": false, "simultaneous": false, "timer": 45}, "chance": {"first dealer": 3, "deal 1": {"covers": ["red", "green", "blue", "white"], "nests": [["orange", "purple", "cyan"], ["blue", "green", "black"], ["green", "yellow", "clear"], ["cyan", "orange", "purple"], ["purple", "red", "orange"], ["red", "cyan", "yellow"]]}, "swatch 1.1 medium": [152, 75, 61], "swatch 1.1 small": [73, 63, 65], "swatch 1.2 medium": [5, 82, 94], "swatch 1.2 small": [0, 40, 54], "swatch 1.3 medium": [77, 141, 52], "swatch 1.3 small": [80, 152, 61], "swatch 1.4 medium": [82, 133, 81], "swatch 1.4 small": [60, 65, 94], "swatch 1.5 medium": [143, 40, 81], "swatch 1.5 small": [125, 21, 44], "swatch 1.6 medium": [114, 54, 70], "swatch 1.6 small": [101, 52, 26]}, "actions": []}', 0, '14632224689023303547', NULL, 1798872510.7186155, NULL, false, NULL, '[]', '[]', 0, '37ff0d7adb769c7fd0d91a0c2903eaebeae2eca149567ef456c80030382bd6fa', '[]', '{"kind": "rated"}', NULL, NULL);
INSERT INTO public.tables VALUES ('jrebqxekvd2tzbf8', '{"format": 1, "game": "elements", "rules": 1, "options": {"players": 2, "negate": "once", "counter_cost": "first", "closing_turns": false, "give_blacks": true, "reshuffle": false, "discard_block": false, "hand_limit": 0, "withdraw_penalty": false, "price": 3, "purge_cost": 4, "purge_draw": 2, "defending_hand": 5, "starting_hand": 5, "components": "4 red, 4 green, 4 yellow, 4 blue, 2 black, 9 white"}, "chance": {"deck": ["yellow", "red", "green", "yellow", "blue", "yellow", "red", "blue", "black", "green", "green", "green", "red", "red", "blue", "black", "blue", "yellow"], "first player": 1}, "actions": [{"seat": 1, "action": "buy mixed"}, {"seat": 1, "action": "negate"}, {"seat": 1, "action": "end"}, {"seat": 0, "action": "buy mixed"}]}', 0, '770136580575081606', NULL, 1798872513.3147554, NULL, false, NULL, '[]', '[]', 0, 'b6d73dad2f812e5e127f15c6513b94c6efaa348f3609bf063b5913afe630c6a5', '[]', '{"kind": "retry", "move": 5, "events": 12}', NULL, NULL);
INSERT INTO public.tables VALUES ('j3qstquh82gh8urx', '{"format": 1, "game": "elements", "rules": 1, "options": {"players": 2, "negate": "once", "counter_cost": "first", "closing_turns": false, "give_blacks": true, "reshuffle": false, "discard_block": false, "hand_limit": 0, "withdraw_penalty": false, "price": 4, "purge_cost": 4, "purge_draw": 2, "defending_hand": 5, "starting_hand": 5, "components": "4 red, 4 green, 4 yellow, 4 blue, 2 black, 9 white"}, "chance": {"deck": ["yellow", "red", "blue", "green", "blue", "red", "green", "black", "yellow", "blue", "green", "green", "yellow", "yellow", "black", "red", "blue", "red"], "first player": 1}, "actions": [{"seat": 1, "action": "buy mixed"}, {"seat": 1, "action": "negate"}, {"seat": 1, "action": "end"}, {"seat": 0, "action": "buy mixed"}]}', 0, '7887412364808143630', NULL, 1798872513.425947, NULL, false, NULL, '[]', '[]', 0, '9a9912bb6e037a1ee302ac376f5d949892b11e5ff5b91dacc02f3d2d0dcf883a', '[]', '{"kind": "retry", "move": 5, "events": 12}', NULL, NULL);
INSERT INTO public.tables VALUES ('uxkphv7tbn86xjhy', '{"format": 1, "game": "clues", "rules": 1, "options": {"players": 4, "noise": 12, "games": 1, "target": 0, "dark_blue": true, "rotating_start": false, "simultaneous": false, "timer": 45}, "chance": {"first dealer": 0, "deal 1": {"covers": ["clear", "yellow", "orange", "black"], "nests": [["cyan", "purple", "white"], ["red", "blue", "blue"], ["orange", "red", "purple"], ["blue", "yellow", "cyan"], ["purple", "orange", "red"], ["green", "cyan", "green"]]}, "swatch 1.1 medium": [67, 92, 169], "swatch 1.1 small": [92, 89, 199], "swatch 1.2 medium": [108, 64, 86], "swatch 1.2 small": [66, 19, 73], "swatch 1.3 medium": [178, 84, 12], "swatch 1.3 small": [146, 52, 17], "swatch 1.4 medium": [86, 91, 115], "swatch 1.4 small": [37, 78, 115], "swatch 1.5 medium": [165, 52, 63], "swatch 1.5 small": [142, 31, 45], "swatch 1.6 medium": [27, 140, 91], "swatch 1.6 small": [33, 120, 68]}, "actions": []}', 0, '5069569208268411708', 'vhmepxxvjfcsy2x3', 1798872510.800507, NULL, false, 'vhmepxxvjfcsy2x3', '[]', '[{"identity": "Bix", "name": "Bix", "games": 1, "wins": 1, "is_bot": true, "played": [1], "won": [1]}, {"identity": "f8c463e65d6db655", "name": "Zo\u00eb", "games": 1, "wins": 0, "is_bot": false, "played": [1], "won": []}, {"identity": "Pip", "name": "Pip", "games": 1, "wins": 0, "is_bot": true, "played": [1], "won": []}, {"identity": "Momo", "name": "Momo", "games": 1, "wins": 0, "is_bot": true, "played": [1], "won": []}]', 0, NULL, '[]', '{"kind": "rated"}', NULL, NULL);
INSERT INTO public.tables VALUES ('ae6cu62m9u84mv2z', '{"format": 1, "game": "spectrum", "rules": 1, "options": {"players": 4, "tiles": "standard", "matching": "all", "two_player_modifier": "mover", "rounds": 1, "group_size": 3, "modifier_turn": 2, "stack": 0, "starting_hand": 3, "modifiers_each": 3, "components": ""}, "chance": {"dealer 1": 1, "tiles 1": ["yellow 30", "yellow 60", "red 20", "black 0", "blue 10", "purple 30", "green 50", "red 50", "green 60", "red 60", "yellow 20", "red 10", "orange 60", "black 0", "orange 10", "red 30", "green 10", "orange 30", "purple 50", "red 40", "white -100", "orange 50", "yellow 40", "yellow 50", "blue 40", "black 0", "white -100", "purple 20", "purple 40", "red 70", "purple 10", "green 30", "green 20", "blue 60", "purple 70", "yellow 10", "black 0", "orange 40", "purple 60", "yellow 70", "black 0", "green 40", "blue 70", "white -100", "blue 30", "orange 70", "blue 20", "black 0", "blue 50", "green 70", "white -100", "orange 20"], "modifiers 1": ["double-total", "x-5", "x-5", "pass-left", "pass-left", "x-5", "x5", "x5", "pass-right", "pass-right", "x-5", "pass-left", "double-total", "pass-right", "half-total", "half-total", "x5", "x5"]}, "actions": []}', 0, '15424453971694430417', NULL, 1798872510.707005, NULL, false, NULL, '[]', '[]', 0, 'd6f646fdb01927b0c8c065e3aeb32d29e04208cde09e9abefb1bd91858c5f8f8', '[]', '{"kind": "daily", "day": "2025-03-14"}', NULL, NULL);
INSERT INTO public.tables VALUES ('mgm8dn63ce2c3hcr', '{"format": 1, "game": "waves", "rules": 1, "options": {"players": 3, "master": "computer", "tries": 0, "diamond": false, "blackbody": false, "hints": true}, "chance": {"starter": 1, "mine": {"red": [[2, 3], [3, 4], [4, 3], [5, 4]], "yellow": [[0, 1], [0, 3], [2, 1]], "blue": [[7, 2], [7, 6], [9, 4]], "white-triangle": [[2, 8], [4, 6], [6, 8]], "white-rhombus": [[5, 2], [6, 1], [6, 3], [7, 2]]}}, "actions": []}', 0, '1894265949142188688', NULL, 1798872510.8606625, NULL, false, NULL, '[{"kind": "human", "name": "Guest", "token_hash": "7006f50139890d86e681db2343f84b4d6d0b595b883e4113ebe8d4624f03315e", "stand_in": null, "is_host": false, "kept_for": null, "claims": null, "id": "830ae8e9b6d05e7f"}]', '[]', 0, 'a498a6916f8fcf82c62c1c1a5dfed06b3893bb2e976501d72b6ee09e5e4bbd33', '[]', NULL, NULL, NULL);
INSERT INTO public.tables VALUES ('ppszzr4hdjjy5rpz', '{"format": 1, "game": "waves", "rules": 1, "options": {"players": 3, "master": "computer", "tries": 0, "diamond": false, "blackbody": false, "hints": true}, "chance": {"starter": 1, "mine": {"red": [[0, 4], [0, 6], [1, 5], [1, 7]], "yellow": [[3, 5], [5, 5], [5, 7]], "blue": [[4, 2], [6, 0], [6, 4]], "white-triangle": [[6, 3], [8, 5], [10, 3]], "white-rhombus": [[1, 4], [2, 3], [2, 5], [3, 4]]}}, "actions": []}', 0, '4872442087213404479', 'mgm8dn63ce2c3hcr', 1798872511.180493, NULL, false, 'mgm8dn63ce2c3hcr', '[{"kind": "human", "name": "Guest", "token_hash": "7006f50139890d86e681db2343f84b4d6d0b595b883e4113ebe8d4624f03315e", "stand_in": null, "is_host": false, "kept_for": null, "claims": null, "id": "830ae8e9b6d05e7f"}]', '[{"identity": "9edf717d34050431", "name": "Zo\u00eb", "games": 1, "wins": 0, "is_bot": false, "played": [1], "won": []}, {"identity": "8089579a4aad0177", "name": "<b>''\"</b>", "games": 1, "wins": 0, "is_bot": false, "played": [1], "won": []}, {"identity": "d4506cdd2f5aa7b2", "name": "\u05e0\u05d5\u05e2\u05d4", "games": 1, "wins": 0, "is_bot": false, "played": [1], "won": []}]', 0, NULL, '[]', NULL, NULL, NULL);
INSERT INTO public.tables VALUES ('r98vqpsjf8uvwwq8', '{"format": 1, "game": "clues", "rules": 1, "options": {"players": 4, "noise": 12, "games": 1, "target": 6, "dark_blue": true, "rotating_start": false, "simultaneous": false, "timer": 30}, "chance": {"first dealer": 3, "deal 1": {"covers": ["clear", "black", "yellow", "white"], "nests": [["blue", "red", "green"], ["yellow", "green", "orange"], ["purple", "orange", "cyan"], ["red", "yellow", "red"], ["green", "purple", "purple"], ["orange", "cyan", "blue"]]}, "swatch 1.1 medium": [82, 54, 111], "swatch 1.1 small": [40, 57, 49], "swatch 1.2 medium": [100, 189, 54], "swatch 1.2 small": [101, 107, 41], "swatch 1.3 medium": [154, 52, 88], "swatch 1.3 small": [48, 52, 64], "swatch 1.4 medium": [188, 75, 60], "swatch 1.4 small": [200, 26, 4], "swatch 1.5 medium": [57, 89, 90], "swatch 1.5 small": [18, 58, 80], "swatch 1.6 medium": [94, 140, 72], "swatch 1.6 small": [58, 58, 69]}, "actions": []}', 0, '14604872604664615209', NULL, 1798872511.221232, NULL, false, NULL, '[{"kind": "human", "name": "Guest", "token_hash": "08032b0cb0cfabc5892fb79d03d0ecb4ff40e05ce31ca78a87c91746b0a142a7", "stand_in": null, "is_host": false, "kept_for": null, "claims": null, "id": "3730cea2842dbe9c"}]', '[]', 0, 'ca23cc2eecb58dcb3a8dc8a073c1be9fd5b78a0372cada9f37aa45c1c7c8f3b4', '[]', NULL, NULL, NULL);
INSERT INTO public.tables VALUES ('8wjnmd5hh8x32ypc', '{"format": 1, "game": "clues", "rules": 1, "options": {"players": 4, "noise": 12, "games": 1, "target": 6, "dark_blue": true, "rotating_start": false, "simultaneous": false, "timer": 30}, "chance": {"first dealer": 2, "deal 1": {"covers": ["yellow", "blue", "black", "orange"], "nests": [["purple", "orange", "clear"], ["green", "blue", "green"], ["yellow", "green", "cyan"], ["blue", "yellow", "white"], ["red", "cyan", "purple"], ["orange", "purple", "red"]]}, "swatch 1.1 medium": [144, 58, 71], "swatch 1.1 small": [141, 38, 63], "swatch 1.2 medium": [39, 82, 92], "swatch 1.2 small": [29, 94, 43], "swatch 1.3 medium": [103, 160, 48], "swatch 1.3 small": [78, 156, 45], "swatch 1.4 medium": [82, 108, 101], "swatch 1.4 small": [91, 95, 96], "swatch 1.5 medium": [118, 54, 69], "swatch 1.5 small": [89, 41, 59], "swatch 1.6 medium": [156, 76, 32], "swatch 1.6 small": [168, 46, 20]}, "actions": []}', 0, '969484287502009201', 'r98vqpsjf8uvwwq8', 1798872511.2778575, NULL, false, 'r98vqpsjf8uvwwq8', '[{"kind": "human", "name": "Guest", "token_hash": "08032b0cb0cfabc5892fb79d03d0ecb4ff40e05ce31ca78a87c91746b0a142a7", "stand_in": null, "is_host": false, "kept_for": null, "claims": null, "id": "3730cea2842dbe9c"}]', '[{"identity": "5571a8a767ae7a9b", "name": "Zo\u00eb", "games": 1, "wins": 1, "is_bot": false, "played": [1], "won": [1]}, {"identity": "14334e09d4fc0b06", "name": "<b>''\"</b>", "games": 1, "wins": 0, "is_bot": false, "played": [1], "won": []}, {"identity": "1ad6351f0c9ee239", "name": "\u05e0\u05d5\u05e2\u05d4", "games": 1, "wins": 0, "is_bot": false, "played": [1], "won": []}, {"identity": "bb5054a17cc27fe7", "name": "\u0644\u064a\u0644\u0649", "games": 1, "wins": 0, "is_bot": false, "played": [1], "won": []}]', 0, NULL, '[]', NULL, NULL, NULL);
INSERT INTO public.tables VALUES ('yxh6p5rfhzekjy58', '{"format": 1, "game": "elements", "rules": 1, "options": {"players": 5, "negate": "spend", "counter_cost": "first", "closing_turns": true, "give_blacks": true, "reshuffle": false, "discard_block": false, "hand_limit": 6, "withdraw_penalty": false, "price": 4, "purge_cost": 4, "purge_draw": 2, "defending_hand": 5, "starting_hand": 5, "components": ""}, "chance": {"deck": ["blue", "black", "green", "green", "yellow", "black", "black", "blue", "blue", "yellow", "blue", "yellow", "green", "yellow", "green", "yellow", "red", "yellow", "red", "black", "green", "blue", "yellow", "yellow", "green", "blue", "yellow", "red", "red", "blue", "red", "yellow", "red", "yellow", "blue", "yellow", "black", "red", "red", "black", "green", "blue", "blue", "yellow", "red", "blue", "black", "red", "black", "black", "blue", "green", "black", "green", "red", "blue", "yellow", "black", "red", "black", "green", "green", "red", "yellow", "blue", "red", "green", "black", "yellow", "black", "black", "blue", "green", "yellow", "green", "blue", "red", "green", "red", "green", "blue", "red", "green"], "first player": 2}, "actions": []}', 0, '9485786545772051348', NULL, 1798872511.3252487, NULL, false, NULL, '[{"kind": "human", "name": "Guest", "token_hash": "211d1708d0e271ae70a36352d202fd0122f78f287c61db410687da465b3b4d7d", "stand_in": null, "is_host": false, "kept_for": null, "claims": null, "id": "409c694899e8061a"}]', '[]', 0, '1094ce2bf42666a6b3b3a1d9c66f4769c2312476db946d2cae5268a1a5438417', '[]', NULL, NULL, NULL);
INSERT INTO public.tables VALUES ('5qbdprn68nqz9q78', '{"format": 1, "game": "spectrum", "rules": 1, "options": {"players": 3, "tiles": "standard", "matching": "all", "two_player_modifier": "mover", "rounds": 0, "group_size": 3, "modifier_turn": 2, "stack": 0, "starting_hand": 3, "modifiers_each": 3, "components": ""}, "chance": {"dealer 1": 0, "tiles 1": ["red 40", "white -100", "orange 10", "green 30", "black 0", "purple 70", "yellow 10", "black 0", "purple 50", "yellow 50", "blue 50", "black 0", "white -100", "blue 70", "purple 60", "yellow 40", "red 50", "white -100", "red 10", "green 70", "orange 50", "blue 10", "orange 70", "green 10", "black 0", "purple 40", "red 30", "purple 20", "green 40", "purple 30", "black 0", "red 70", "blue 30", "yellow 20", "blue 20", "blue 60", "orange 60", "orange 20", "green 50", "red 60", "white -100", "orange 40", "black 0", "yellow 30", "orange 30", "red 20", "green 20", "green 60", "yellow 60", "purple 10", "yellow 70", "blue 40"], "modifiers 1": ["x-5", "x5", "pass-right", "x-5", "x5", "half-total", "x-5", "half-total", "x5", "pass-right", "double-total", "x-5", "x5", "pass-right", "double-total", "pass-left", "pass-left", "pass-left"]}, "actions": []}', 0, '5292642100824851769', NULL, 1798872511.638111, NULL, false, NULL, '[]', '[]', 90, '1b3683e198bb87fa4aaeff62ef67c55caa300213ce005bd37315d79d901fc9e2', '[]', NULL, NULL, NULL);
INSERT INTO public.tables VALUES ('q9kh7a24ffz2sppb', '{"format": 1, "game": "elements", "rules": 1, "options": {"players": 2, "negate": "once", "counter_cost": "first", "closing_turns": false, "give_blacks": true, "reshuffle": false, "discard_block": false, "hand_limit": 0, "withdraw_penalty": false, "price": 4, "purge_cost": 4, "purge_draw": 2, "defending_hand": 5, "starting_hand": 5, "components": "30 red, 9 black, 9 white"}, "chance": {"deck": ["red", "red", "red", "red", "red", "black", "black", "red", "red", "red", "black", "red", "red", "red", "red", "black", "red", "red", "red", "red", "red", "red", "black", "red", "red", "black", "red", "red", "red", "red", "black", "red", "red", "red", "red", "red", "red", "black", "black"], "first player": 1}, "actions": []}', 0, '2473574302244119127', NULL, 1798872511.647497, NULL, false, NULL, '[]', '[]', 0, '7fbcc72f8dc663216c8ff6219f1420af4b833518225a2b88044af76d316ef663', '[]', NULL, NULL, NULL);
INSERT INTO public.tables VALUES ('c4ebxqqpvyn2qtfv', '{"format": 1, "game": "elements", "rules": 1, "options": {"players": 5, "negate": "spend", "counter_cost": "first", "closing_turns": true, "give_blacks": true, "reshuffle": false, "discard_block": false, "hand_limit": 6, "withdraw_penalty": false, "price": 4, "purge_cost": 4, "purge_draw": 2, "defending_hand": 5, "starting_hand": 5, "components": ""}, "chance": {"deck": ["red", "yellow", "black", "yellow", "black", "red", "blue", "blue", "yellow", "yellow", "green", "red", "black", "black", "blue", "blue", "green", "green", "yellow", "green", "blue", "yellow", "yellow", "yellow", "yellow", "red", "yellow", "red", "yellow", "black", "black", "blue", "green", "yellow", "blue", "black", "blue", "green", "blue", "yellow", "red", "red", "blue", "green", "green", "yellow", "red", "black", "green", "yellow", "blue", "black", "green", "blue", "blue", "blue", "blue", "green", "red", "red", "green", "green", "black", "blue", "green", "red", "black", "yellow", "red", "blue", "black", "red", "red", "green", "red", "black", "black", "green", "green", "red", "black", "yellow", "red"], "first player": 1}, "actions": []}', 0, '15967963957648819200', 'yxh6p5rfhzekjy58', 1798872511.3937128, NULL, false, 'yxh6p5rfhzekjy58', '[{"kind": "human", "name": "Guest", "token_hash": "211d1708d0e271ae70a36352d202fd0122f78f287c61db410687da465b3b4d7d", "stand_in": null, "is_host": false, "kept_for": null, "claims": null, "id": "409c694899e8061a"}]', '[{"identity": "f6ea84b5902ba808", "name": "Zo\u00eb", "games": 1, "wins": 1, "is_bot": false, "played": [1], "won": [1]}, {"identity": "f3b622c08849c561", "name": "<b>''\"</b>", "games": 1, "wins": 0, "is_bot": false, "played": [1], "won": []}, {"identity": "159e2d62caf96442", "name": "\u05e0\u05d5\u05e2\u05d4", "games": 1, "wins": 0, "is_bot": false, "played": [1], "won": []}, {"identity": "f31efe32954368d9", "name": "\u0644\u064a\u0644\u0649", "games": 1, "wins": 0, "is_bot": false, "played": [1], "won": []}, {"identity": "1d579a84739aff0b", "name": "\ud83c\udfb2", "games": 1, "wins": 0, "is_bot": false, "played": [1], "won": []}]', 0, NULL, '[]', NULL, NULL, NULL);
INSERT INTO public.tables VALUES ('t476zhz5f38q7gs5', '{"format": 1, "game": "spectrum", "rules": 1, "options": {"players": 3, "tiles": "hazards", "matching": "all", "two_player_modifier": "mover", "rounds": 0, "group_size": 3, "modifier_turn": 2, "stack": 0, "starting_hand": 4, "modifiers_each": 2, "components": ""}, "chance": {"dealer 1": 2, "tiles 1": ["black 0", "blue 40", "yellow 10", "white 0", "red 100", "orange 40", "black 0", "blue 50", "white 0", "yellow 30", "yellow -100", "yellow 50", "purple 50", "black 0", "purple 20", "orange 20", "green 40", "red 40", "purple 10", "white 0", "orange 30", "red -100", "red 50", "orange -100", "white 0", "yellow 20", "red 30", "purple 100", "orange 10", "green -100", "purple -100", "green 20", "green 10", "orange 50", "blue 30", "blue 10", "black 0", "green 30", "red 10", "yellow 40", "yellow 100", "blue 100", "green 50", "blue -100", "black 0", "green 100", "blue 20", "purple 40", "purple 30", "white 0", "orange 100", "red 20"], "modifiers 1": ["x-5", "pass-left", "half-total", "x5", "x-5", "half-total", "x-5", "pass-left", "x-5", "pass-right", "double-total", "double-total", "x5", "pass-right", "pass-right", "x5", "pass-left", "x5"]}, "actions": []}', 0, '8786698114815218908', NULL, 1798872511.4468954, NULL, false, NULL, '[{"kind": "human", "name": "Guest", "token_hash": "ddc2cb5a90ca19f4ab4a61034ffc947df4c024a768c6a82d04b8026bbcadb3f8", "stand_in": null, "is_host": false, "kept_for": null, "claims": null, "id": "4db4ac2348c45976"}]', '[]', 0, 'b53fa5587ad685609259768adaec389787bd4941678d086c65dc8d5cad120e0b', '[]', NULL, NULL, NULL);
INSERT INTO public.tables VALUES ('7mbvwt3nnm53bfcp', '{"format": 1, "game": "elements", "rules": 1, "options": {"players": 3, "negate": "once", "counter_cost": "first", "closing_turns": false, "give_blacks": true, "reshuffle": false, "discard_block": false, "hand_limit": 0, "withdraw_penalty": false, "price": 3, "purge_cost": 2, "purge_draw": 1, "defending_hand": 3, "starting_hand": 5, "components": "7 red, 7 green, 6 yellow, 6 blue, 5 orange, 4 purple, 6 black, 5 white"}, "chance": {"deck": ["red", "orange", "blue", "orange", "green", "purple", "black", "red", "yellow", "black", "purple", "blue", "yellow", "blue", "black", "green", "yellow", "red", "blue", "red", "black", "purple", "red", "green", "yellow", "orange", "purple", "green", "yellow", "green", "black", "blue", "green", "orange", "red", "yellow", "black", "blue", "green", "red", "orange"], "first player": 2}, "actions": []}', 0, '8560462162445780934', NULL, 1798872511.5512435, NULL, false, NULL, '[]', '[]', 0, '6af2001e34baa4d7aba5371950d164e614ee732b3b91eeac362ce56bb278439b', '[]', NULL, NULL, NULL);
INSERT INTO public.tables VALUES ('963c7k8smutug7dt', '{"format": 1, "game": "spectrum", "rules": 1, "options": {"players": 3, "tiles": "hazards", "matching": "all", "two_player_modifier": "mover", "rounds": 0, "group_size": 3, "modifier_turn": 2, "stack": 0, "starting_hand": 4, "modifiers_each": 2, "components": ""}, "chance": {"dealer 1": 2, "tiles 1": ["purple 100", "orange 30", "white 0", "orange -100", "yellow 100", "green -100", "white 0", "red 10", "orange 50", "blue 50", "purple 20", "blue 30", "yellow -100", "orange 10", "yellow 10", "yellow 30", "blue 20", "green 40", "red 50", "green 50", "yellow 20", "red 20", "blue 100", "green 10", "white 0", "orange 20", "red 100", "purple 30", "purple -100", "red 40", "purple 50", "red 30", "green 20", "black 0", "green 30", "orange 100", "yellow 50", "red -100", "black 0", "blue 40", "orange 40", "green 100", "blue -100", "black 0", "black 0", "blue 10", "white 0", "white 0", "purple 10", "yellow 40", "purple 40", "black 0"], "modifiers 1": ["pass-right", "half-total", "pass-left", "x-5", "pass-right", "double-total", "pass-right", "x5", "pass-left", "double-total", "x-5", "half-total", "x5", "x-5", "x-5", "pass-left", "x5", "x5"]}, "actions": []}', 0, '15799920621583114172', 't476zhz5f38q7gs5', 1798872511.5083709, NULL, false, 't476zhz5f38q7gs5', '[{"kind": "human", "name": "Guest", "token_hash": "ddc2cb5a90ca19f4ab4a61034ffc947df4c024a768c6a82d04b8026bbcadb3f8", "stand_in": null, "is_host": false, "kept_for": null, "claims": null, "id": "4db4ac2348c45976"}]', '[{"identity": "6655dc8cafd70804", "name": "Zo\u00eb", "games": 1, "wins": 1, "is_bot": false, "played": [1], "won": [1]}, {"identity": "9326b03c7bd96c68", "name": "<b>''\"</b>", "games": 1, "wins": 0, "is_bot": false, "played": [1], "won": []}, {"identity": "6fa86dc45c242e1b", "name": "\u05e0\u05d5\u05e2\u05d4", "games": 1, "wins": 0, "is_bot": false, "played": [1], "won": []}]', 0, NULL, '[]', NULL, NULL, NULL);
INSERT INTO public.tables VALUES ('8gtt455wgtxmxkrr', '{"format": 1, "game": "spectrum", "rules": 1, "options": {"players": 3, "tiles": "standard", "matching": "all", "two_player_modifier": "mover", "rounds": 2, "group_size": 2, "modifier_turn": 1, "stack": 5, "starting_hand": 3, "modifiers_each": 3, "components": "10 red 10, 14 pink 15, 14 cyan -5, 2 white -100, 4 x2, 4 -20, 4 +50"}, "chance": {"dealer 1": 2, "tiles 1": ["pink 15", "red 10", "cyan -5", "cyan -5", "red 10", "cyan -5", "cyan -5", "cyan -5", "red 10", "cyan -5", "cyan -5", "pink 15", "red 10", "red 10", "pink 15", "pink 15", "pink 15", "red 10", "white -100", "red 10", "cyan -5", "cyan -5", "red 10", "pink 15", "pink 15", "pink 15", "red 10", "pink 15", "pink 15", "cyan -5", "pink 15", "cyan -5", "cyan -5", "pink 15", "white -100", "red 10", "cyan -5", "pink 15", "cyan -5", "pink 15"], "modifiers 1": ["-20", "-20", "-20", "x2", "-20", "+50", "+50", "+50", "x2", "+50", "x2", "x2"]}, "actions": []}', 0, '6091910675632734433', NULL, 1798872511.5874422, NULL, false, NULL, '[]', '[]', 0, '42e5640988f7bd3ab479727bfd3d87d5c1c317640ef86b4ae1beb84b57f13188', '[]', NULL, NULL, NULL);
INSERT INTO public.tables VALUES ('qgzesdujj37xaqqw', '{"format": 1, "game": "elements", "rules": 1, "options": {"players": 3, "negate": "once", "counter_cost": "first", "closing_turns": false, "give_blacks": true, "reshuffle": false, "discard_block": false, "hand_limit": 0, "withdraw_penalty": false, "price": 4, "purge_cost": 4, "purge_draw": 2, "defending_hand": 5, "starting_hand": 5, "components": ""}, "chance": {"deck": ["green", "green", "blue", "yellow", "yellow", "yellow", "blue", "red", "yellow", "yellow", "blue", "blue", "black", "black", "green", "green", "green", "yellow", "yellow", "black", "blue", "yellow", "blue", "green", "green", "green", "black", "yellow", "red", "blue", "red", "yellow", "red", "red", "yellow", "green", "green", "red", "green", "yellow", "green", "black", "green", "green", "red", "blue", "black", "black", "yellow", "red", "blue", "red", "blue", "black", "green", "black", "black", "red", "blue", "red", "blue", "red", "black", "blue", "blue", "red", "blue", "green", "yellow", "yellow", "green", "yellow", "black", "red", "red", "yellow", "red", "blue", "black", "black", "black", "blue", "red"], "first player": 1}, "actions": []}', 0, '9133431203252363913', NULL, 1798872511.706406, NULL, false, NULL, '[]', '[]', 0, 'c92db70540f01489f83dd9313d09f501e9350c7f12f95bc1d08fe45c16fa5f3b', '["0c361a66af0d43b73a5695eb473df0a25fcba1902f911ae9d91826392ee22d92"]', NULL, NULL, NULL);
INSERT INTO public.tables VALUES ('24fmtg3j6qncwq3k', '{"format": 1, "game": "spectrum", "rules": 1, "options": {"players": 3, "tiles": "standard", "matching": "all", "two_player_modifier": "mover", "rounds": 0, "group_size": 3, "modifier_turn": 2, "stack": 0, "starting_hand": 3, "modifiers_each": 3, "components": ""}, "chance": {"dealer 1": 0, "tiles 1": ["yellow 30", "white -100", "green 50", "orange 40", "orange 70", "yellow 70", "purple 50", "white -100", "black 0", "green 70", "yellow 50", "orange 50", "green 60", "purple 10", "red 60", "purple 60", "black 0", "red 50", "green 10", "orange 30", "red 20", "black 0", "yellow 10", "blue 40", "orange 10", "blue 70", "blue 50", "green 30", "white -100", "blue 20", "orange 20", "red 40", "orange 60", "red 70", "purple 20", "green 40", "yellow 20", "black 0", "red 30", "red 10", "white -100", "yellow 60", "blue 30", "purple 70", "purple 40", "blue 60", "black 0", "black 0", "green 20", "blue 10", "purple 30", "yellow 40"], "modifiers 1": ["x5", "double-total", "pass-right", "x-5", "pass-left", "half-total", "x-5", "x-5", "pass-right", "half-total", "x5", "pass-right", "x-5", "x5", "x5", "double-total", "pass-left", "pass-left"]}, "actions": []}', 0, '10046072492954122161', 'qgzesdujj37xaqqw', 1798872511.728835, NULL, false, 'qgzesdujj37xaqqw', '[{"kind": "human", "name": "Bo", "token_hash": "73e1b89a27701d2e949b352f218340c739accaf6d64928b75ce44199c4bf7f5f", "stand_in": null, "is_host": false, "kept_for": null, "claims": null, "id": "e933bcc49ba76a76"}, {"kind": "human", "name": "Cy", "token_hash": "7eb8c88a757da88a6d1bed15885118a3aa6f3d7941ac3c305faad54bb26d85b5", "stand_in": null, "is_host": false, "kept_for": null, "claims": null, "id": "1a62eddb9d94dda0"}]', '[{"identity": "d3d9ac1d7177d1b3", "name": "Cy", "games": 1, "wins": 1, "is_bot": false, "played": [1], "won": [1]}, {"identity": "aaa4402d26900f46", "name": "Ada", "games": 1, "wins": 0, "is_bot": false, "played": [1], "won": []}, {"identity": "e933bcc49ba76a76", "name": "Bo", "games": 1, "wins": 0, "is_bot": false, "played": [1], "won": []}]', 0, NULL, '["0c361a66af0d43b73a5695eb473df0a25fcba1902f911ae9d91826392ee22d92"]', NULL, NULL, NULL);
INSERT INTO public.tables VALUES ('srydwwd58kk2pbr7', '{"format": 1, "game": "elements", "rules": 1, "options": {"players": 2, "negate": "once", "counter_cost": "first", "closing_turns": false, "give_blacks": true, "reshuffle": false, "discard_block": false, "hand_limit": 0, "withdraw_penalty": false, "price": 3, "purge_cost": 4, "purge_draw": 2, "defending_hand": 5, "starting_hand": 5, "components": "4 red, 4 green, 4 yellow, 4 blue, 2 black, 9 white"}, "chance": {"deck": ["black", "red", "green", "yellow", "blue", "black", "green", "yellow", "green", "blue", "red", "blue", "yellow", "red", "green", "yellow", "red", "blue"], "first player": 0}, "actions": []}', 0, '4865676270276950091', NULL, 1798872511.7766418, NULL, false, NULL, '[]', '[]', 0, '23866141d81414cec79365d72996879fc691a46f391c0320087064dbf2cd6e5e', '[]', NULL, 'Prices', 'Cheaper whites');
INSERT INTO public.tables VALUES ('7ukch7s76r3uq984', '{"format": 1, "game": "elements", "rules": 1, "options": {"players": 2, "negate": "once", "counter_cost": "first", "closing_turns": false, "give_blacks": true, "reshuffle": false, "discard_block": false, "hand_limit": 0, "withdraw_penalty": false, "price": 4, "purge_cost": 4, "purge_draw": 2, "defending_hand": 5, "starting_hand": 5, "components": "4 red, 4 green, 4 yellow, 4 blue, 2 black, 9 white"}, "chance": {"deck": ["red", "yellow", "green", "red", "black", "blue", "blue", "green", "red", "yellow", "black", "blue", "red", "yellow", "green", "blue", "yellow", "green"], "first player": 0}, "actions": []}', 0, '8986174385646430913', NULL, 1798872511.7669418, NULL, false, NULL, '[]', '[]', 0, '97f64d09d588aebd0dbb56e3b54042070d79f7e08290f18faf522031e302469a', '[]', NULL, 'Prices', 'Baseline');
INSERT INTO public.tables VALUES ('2qrd23ktcsfn84e8', '{"format": 1, "game": "elements", "rules": 1, "options": {"players": 2, "negate": "once", "counter_cost": "first", "closing_turns": false, "give_blacks": true, "reshuffle": false, "discard_block": false, "hand_limit": 0, "withdraw_penalty": false, "price": 4, "purge_cost": 4, "purge_draw": 2, "defending_hand": 5, "starting_hand": 5, "components": "4 red, 4 green, 4 yellow, 4 blue, 2 black, 9 white"}, "chance": {"deck": ["green", "black", "yellow", "blue", "black", "red", "green", "red", "red", "red", "yellow", "yellow", "blue", "blue", "green", "blue", "green", "yellow"], "first player": 1}, "actions": []}', 0, '12017069093498296562', NULL, 1798872511.7849262, NULL, false, NULL, '[]', '[]', 0, '0059d9f957135c8b5985b430f29efe4d60805ec3bc89b982b18e1980c0fcd090', '[]', NULL, 'Prices', 'Baseline');
INSERT INTO public.tables VALUES ('dc6he49y5kvemxr9', '{"format": 1, "game": "elements", "rules": 1, "options": {"players": 2, "negate": "once", "counter_cost": "first", "closing_turns": false, "give_blacks": true, "reshuffle": false, "discard_block": false, "hand_limit": 0, "withdraw_penalty": false, "price": 3, "purge_cost": 4, "purge_draw": 2, "defending_hand": 5, "starting_hand": 5, "components": "4 red, 4 green, 4 yellow, 4 blue, 2 black, 9 white"}, "chance": {"deck": ["yellow", "red", "green", "yellow", "blue", "blue", "red", "black", "green", "yellow", "yellow", "green", "blue", "red", "red", "blue", "green", "black"], "first player": 1}, "actions": []}', 0, '8001067866743932378', NULL, 1798872511.7434216, NULL, false, NULL, '[]', '[]', 0, 'b350708ec92a120d84166c3a2a1fe0124a938325f2b59037df5c45f6732eebd5', '[]', NULL, 'Prices', 'Cheaper whites');
INSERT INTO public.tables VALUES ('jkj7rzb7gpqc9dv7', '{"format": 1, "game": "elements", "rules": 1, "options": {"players": 2, "negate": "once", "counter_cost": "first", "closing_turns": false, "give_blacks": true, "reshuffle": false, "discard_block": false, "hand_limit": 0, "withdraw_penalty": false, "price": 4, "purge_cost": 4, "purge_draw": 2, "defending_hand": 5, "starting_hand": 5, "components": "4 red, 4 green, 4 yellow, 4 blue, 2 black, 9 white"}, "chance": {"deck": ["yellow", "red", "blue", "green", "blue", "yellow", "green", "blue", "yellow", "black", "red", "green", "red", "black", "yellow", "blue", "green", "red"], "first player": 1}, "actions": []}', 0, '106551044943965116', NULL, 1798872511.75337, NULL, false, NULL, '[]', '[]', 0, '1ff0a0174b3b0eab322f680733ba65a5cb37e547e6a8e6e32b4d2233d3ec1c49', '[]', NULL, 'Prices', 'Baseline');
INSERT INTO public.tables VALUES ('9xakjguek3xfvxf5', '{"format": 1, "game": "clues", "rules": 1, "options": {"players": 2, "noise": 12, "games": 1, "target": 0, "dark_blue": true, "rotating_start": false, "simultaneous": true, "timer": 120}, "chance": {"first dealer": 1, "deal 1": {"covers": ["white", "orange", "purple", "red"], "nests": [["orange", "green", "blue"], ["yellow", "red", "clear"], ["cyan", "yellow", "yellow"], ["red", "blue", "black"], ["purple", "orange", "cyan"], ["green", "purple", "green"]]}, "swatch 1.1 medium": [87, 124, 63], "swatch 1.1 small": [75, 75, 17], "swatch 1.2 medium": [205, 91, 41], "swatch 1.2 small": [205, 100, 21], "swatch 1.3 medium": [107, 138, 94], "swatch 1.3 small": [100, 167, 57], "swatch 1.4 medium": [87, 47, 76], "swatch 1.4 small": [57, 39, 25], "swatch 1.5 medium": [143, 85, 82], "swatch 1.5 small": [59, 59, 82], "swatch 1.6 medium": [52, 54, 93], "swatch 1.6 small": [30, 70, 43]}, "actions": []}', 0, '15811952914256946338', NULL, 1798872513.486392, 1798872633.4894652, true, NULL, '[]', '[]', 0, '754426d036cc68d8cab7bae8ab910e42f3786af1b32f5bcad5ed490a502df6ed', '[]', NULL, NULL, NULL);
ALTER TABLE ONLY public.alembic_version
    ADD CONSTRAINT alembic_version_pkc PRIMARY KEY (version_num);
ALTER TABLE ONLY public.feedback
    ADD CONSTRAINT pk_feedback PRIMARY KEY (table_id, seat);
ALTER TABLE ONLY public.moves
    ADD CONSTRAINT pk_moves PRIMARY KEY (table_id, version);
ALTER TABLE ONLY public.owner
    ADD CONSTRAINT pk_owner PRIMARY KEY (mark);
ALTER TABLE ONLY public.seat_log
    ADD CONSTRAINT pk_seat_log PRIMARY KEY (table_id, number);
ALTER TABLE ONLY public.seats
    ADD CONSTRAINT pk_seats PRIMARY KEY (table_id, seat);
ALTER TABLE ONLY public.tables
    ADD CONSTRAINT pk_tables PRIMARY KEY (id);
ALTER TABLE ONLY public.tables
    ADD CONSTRAINT uq_tables_rematch_of UNIQUE (rematch_of);
CREATE INDEX ix_tables_is_due ON public.tables USING btree (is_due);
CREATE UNIQUE INDEX ix_tables_opened_by ON public.tables USING btree (opened_by);
ALTER TABLE ONLY public.feedback
    ADD CONSTRAINT fk_feedback_table_id FOREIGN KEY (table_id) REFERENCES public.tables(id);
ALTER TABLE ONLY public.moves
    ADD CONSTRAINT fk_moves_table_id FOREIGN KEY (table_id) REFERENCES public.tables(id);
ALTER TABLE ONLY public.seat_log
    ADD CONSTRAINT fk_seat_log_table_id FOREIGN KEY (table_id) REFERENCES public.tables(id);
ALTER TABLE ONLY public.seats
    ADD CONSTRAINT fk_seats_table_id FOREIGN KEY (table_id) REFERENCES public.tables(id);
ALTER TABLE ONLY public.tables
    ADD CONSTRAINT fk_tables_rematch_of FOREIGN KEY (rematch_of) REFERENCES public.tables(id);
