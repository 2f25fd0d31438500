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
CREATE TABLE public.seats (
    table_id character varying NOT NULL,
    seat integer NOT NULL,
    kind character varying NOT NULL,
    name character varying,
    token_hash character varying,
    stand_in character varying,
    is_host boolean DEFAULT false NOT NULL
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
    turn_clock integer DEFAULT 0 NOT NULL
);
INSERT INTO public.alembic_version VALUES ('0003');
INSERT INTO public.moves VALUES ('hevdtgvc6hcrwzw6', 1, '[0]', '[{"seat": 0, "action": "cell H3"}]', 1798376161.3783083);
INSERT INTO public.moves VALUES ('hevdtgvc6hcrwzw6', 2, '[1]', '[{"seat": 1, "action": "cell B4"}]', 1798376161.3925204);
INSERT INTO public.moves VALUES ('hevdtgvc6hcrwzw6', 3, '[2]', '[{"seat": 2, "action": "cell G3"}]', 1798376161.4044392);
INSERT INTO public.moves VALUES ('hevdtgvc6hcrwzw6', 4, '[0]', '[{"seat": 0, "action": "cell B9"}]', 1798376161.4159262);
INSERT INTO public.moves VALUES ('hevdtgvc6hcrwzw6', 5, '[1]', '[{"seat": 1, "action": "wave 6"}]', 1798376161.427281);
INSERT INTO public.moves VALUES ('hevdtgvc6hcrwzw6', 6, '[2]', '[{"seat": 2, "action": "wave R"}]', 1798376161.4397588);
INSERT INTO public.moves VALUES ('hevdtgvc6hcrwzw6', 7, '[1]', '[{"seat": 1, "action": "resign"}]', 1798376161.4485772);
INSERT INTO public.moves VALUES ('hevdtgvc6hcrwzw6', 8, '[2]', '[{"seat": 2, "action": "resign"}]', 1798376161.453196);
INSERT INTO public.moves VALUES ('hevdtgvc6hcrwzw6', 9, '[0]', '[{"seat": 0, "action": "cell D6"}]', 1798376161.4615662);
INSERT INTO public.moves VALUES ('hevdtgvc6hcrwzw6', 10, '[0]', '[{"seat": 0, "action": "cell D3"}]', 1798376161.4703326);
INSERT INTO public.moves VALUES ('hevdtgvc6hcrwzw6', 11, '[0]', '[{"seat": 0, "action": "cell C2"}]', 1798376161.4790082);
INSERT INTO public.moves VALUES ('hevdtgvc6hcrwzw6', 12, '[0]', '[{"seat": 0, "action": "cell H6"}]', 1798376161.4871526);
INSERT INTO public.moves VALUES ('hevdtgvc6hcrwzw6', 13, '[0]', '[{"seat": 0, "action": "cell A7"}]', 1798376161.494817);
INSERT INTO public.moves VALUES ('hevdtgvc6hcrwzw6', 14, '[0]', '[{"seat": 0, "action": "cell D5"}]', 1798376161.5030923);
INSERT INTO public.moves VALUES ('hevdtgvc6hcrwzw6', 15, '[0]', '[{"seat": 0, "action": "cell B6"}]', 1798376161.5116062);
INSERT INTO public.moves VALUES ('hevdtgvc6hcrwzw6', 16, '[0]', '[{"seat": 0, "action": "cell F1"}]', 1798376161.5204241);
INSERT INTO public.moves VALUES ('hevdtgvc6hcrwzw6', 17, '[0]', '[{"seat": 0, "action": "wave M"}]', 1798376161.5289857);
INSERT INTO public.moves VALUES ('hevdtgvc6hcrwzw6', 18, '[0]', '[{"seat": 0, "action": "cell E2"}]', 1798376161.537104);
INSERT INTO public.moves VALUES ('hevdtgvc6hcrwzw6', 19, '[0]', '[{"seat": 0, "action": "wave C"}]', 1798376161.5461886);
INSERT INTO public.moves VALUES ('hevdtgvc6hcrwzw6', 20, '[0]', '[{"seat": 0, "action": "cell A9"}]', 1798376161.5549753);
INSERT INTO public.moves VALUES ('hevdtgvc6hcrwzw6', 21, '[0]', '[{"seat": 0, "action": "wave D"}]', 1798376161.563674);
INSERT INTO public.moves VALUES ('hevdtgvc6hcrwzw6', 22, '[0]', '[{"seat": 0, "action": "wave 16"}]', 1798376161.5729585);
INSERT INTO public.moves VALUES ('hevdtgvc6hcrwzw6', 23, '[0]', '[{"seat": 0, "action": "cell G6"}]', 1798376161.5814495);
INSERT INTO public.moves VALUES ('hevdtgvc6hcrwzw6', 24, '[0]', '[{"seat": 0, "action": "cell A8"}]', 1798376161.5905864);
INSERT INTO public.moves VALUES ('hevdtgvc6hcrwzw6', 25, '[0]', '[{"seat": 0, "action": "cell F5"}]', 1798376161.5996509);
INSERT INTO public.moves VALUES ('hevdtgvc6hcrwzw6', 26, '[0]', '[{"seat": 0, "action": "cell G7"}]', 1798376161.6086984);
INSERT INTO public.moves VALUES ('hevdtgvc6hcrwzw6', 27, '[0]', '[{"seat": 0, "action": "wave H"}]', 1798376161.6174884);
INSERT INTO public.moves VALUES ('hevdtgvc6hcrwzw6', 28, '[0]', '[{"seat": 0, "action": "cell C1"}]', 1798376161.6262825);
INSERT INTO public.moves VALUES ('hevdtgvc6hcrwzw6', 29, '[0]', '[{"seat": 0, "action": "wave 17"}]', 1798376161.6360755);
INSERT INTO public.moves VALUES ('hevdtgvc6hcrwzw6', 30, '[0]', '[{"seat": 0, "action": "wave 12"}]', 1798376161.645259);
INSERT INTO public.moves VALUES ('hevdtgvc6hcrwzw6', 31, '[0]', '[{"seat": 0, "action": "cell C9"}]', 1798376161.6542113);
INSERT INTO public.moves VALUES ('hevdtgvc6hcrwzw6', 32, '[0]', '[{"seat": 0, "action": "cell F3"}]', 1798376161.6633332);
INSERT INTO public.moves VALUES ('hevdtgvc6hcrwzw6', 33, '[0]', '[{"seat": 0, "action": "cell G9"}]', 1798376161.6726456);
INSERT INTO public.moves VALUES ('hevdtgvc6hcrwzw6', 34, '[0]', '[{"seat": 0, "action": "wave B"}]', 1798376161.6817646);
INSERT INTO public.moves VALUES ('hevdtgvc6hcrwzw6', 35, '[0]', '[{"seat": 0, "action": "cell D8"}]', 1798376161.6908035);
INSERT INTO public.moves VALUES ('hevdtgvc6hcrwzw6', 36, '[0]', '[{"seat": 0, "action": "cell E10"}]', 1798376161.7000365);
INSERT INTO public.moves VALUES ('hevdtgvc6hcrwzw6', 37, '[0]', '[{"seat": 0, "action": "cell C10"}]', 1798376161.7096834);
INSERT INTO public.moves VALUES ('hevdtgvc6hcrwzw6', 38, '[0]', '[{"seat": 0, "action": "cell A10"}]', 1798376161.7183135);
INSERT INTO public.moves VALUES ('hevdtgvc6hcrwzw6', 39, '[0]', '[{"seat": 0, "action": "cell H7"}]', 1798376161.7270389);
INSERT INTO public.moves VALUES ('hevdtgvc6hcrwzw6', 40, '[0]', '[{"seat": 0, "action": "cell G2"}]', 1798376161.7363367);
INSERT INTO public.moves VALUES ('hevdtgvc6hcrwzw6', 41, '[0]', '[{"seat": 0, "action": "cell F7"}]', 1798376161.7459855);
INSERT INTO public.moves VALUES ('hevdtgvc6hcrwzw6', 42, '[0]', '[{"seat": 0, "action": "cell H4"}]', 1798376161.75548);
INSERT INTO public.moves VALUES ('hevdtgvc6hcrwzw6', 43, '[0]', '[{"seat": 0, "action": "cell C3"}]', 1798376161.7650235);
INSERT INTO public.moves VALUES ('hevdtgvc6hcrwzw6', 44, '[0]', '[{"seat": 0, "action": "wave 11"}]', 1798376161.7741017);
INSERT INTO public.moves VALUES ('hevdtgvc6hcrwzw6', 45, '[0]', '[{"seat": 0, "action": "wave 3"}]', 1798376161.7825778);
INSERT INTO public.moves VALUES ('hevdtgvc6hcrwzw6', 46, '[0]', '[{"seat": 0, "action": "wave G"}]', 1798376161.7906263);
INSERT INTO public.moves VALUES ('hevdtgvc6hcrwzw6', 47, '[0]', '[{"seat": 0, "action": "cell F8"}]', 1798376161.799342);
INSERT INTO public.moves VALUES ('hevdtgvc6hcrwzw6', 48, '[0]', '[{"seat": 0, "action": "wave 2"}]', 1798376161.808525);
INSERT INTO public.moves VALUES ('hevdtgvc6hcrwzw6', 49, '[0]', '[{"seat": 0, "action": "solve"}]', 1798376161.817907);
INSERT INTO public.moves VALUES ('hevdtgvc6hcrwzw6', 50, '[0]', '[{"seat": 0, "action": "place red 3,3 3,5 4,2 4,4"}]', 1798376161.852044);
INSERT INTO public.moves VALUES ('hevdtgvc6hcrwzw6', 51, '[0]', '[{"seat": 0, "action": "place yellow 6,4 8,4 8,6"}]', 1798376161.8800435);
INSERT INTO public.moves VALUES ('hevdtgvc6hcrwzw6', 52, '[0]', '[{"seat": 0, "action": "place blue 1,1 1,5 3,3"}]', 1798376161.897563);
INSERT INTO public.moves VALUES ('hevdtgvc6hcrwzw6', 53, '[0]', '[{"seat": 0, "action": "place white-triangle 5,2 7,4 9,2"}]', 1798376161.9141996);
INSERT INTO public.moves VALUES ('hevdtgvc6hcrwzw6', 54, '[0]', '[{"seat": 0, "action": "place white-rhombus 4,7 5,6 5,8 6,7"}]', 1798376161.9256768);
INSERT INTO public.moves VALUES ('hevdtgvc6hcrwzw6', 55, '[0]', '[{"seat": 0, "action": "wave F"}]', 1798376161.9338171);
INSERT INTO public.moves VALUES ('hevdtgvc6hcrwzw6', 56, '[0]', '[{"seat": 0, "action": "wave Q"}]', 1798376161.9422636);
INSERT INTO public.moves VALUES ('hevdtgvc6hcrwzw6', 57, '[0]', '[{"seat": 0, "action": "cell H10"}]', 1798376161.9511518);
INSERT INTO public.moves VALUES ('hevdtgvc6hcrwzw6', 58, '[0]', '[{"seat": 0, "action": "cell E3"}]', 1798376161.9601073);
INSERT INTO public.moves VALUES ('hevdtgvc6hcrwzw6', 59, '[0]', '[{"seat": 0, "action": "cell A4"}]', 1798376161.968737);
INSERT INTO public.moves VALUES ('hevdtgvc6hcrwzw6', 60, '[0]', '[{"seat": 0, "action": "cell A6"}]', 1798376161.9775472);
INSERT INTO public.moves VALUES ('hevdtgvc6hcrwzw6', 61, '[0]', '[{"seat": 0, "action": "cell H2"}]', 1798376161.9861312);
INSERT INTO public.moves VALUES ('hevdtgvc6hcrwzw6', 62, '[0]', '[{"seat": 0, "action": "wave N"}]', 1798376161.9948518);
INSERT INTO public.moves VALUES ('hevdtgvc6hcrwzw6', 63, '[0]', '[{"seat": 0, "action": "cell H8"}]', 1798376162.0033977);
INSERT INTO public.moves VALUES ('hevdtgvc6hcrwzw6', 64, '[0]', '[{"seat": 0, "action": "cell E5"}]', 1798376162.0119019);
INSERT INTO public.moves VALUES ('hevdtgvc6hcrwzw6', 65, '[0]', '[{"seat": 0, "action": "cell D4"}]', 1798376162.0201674);
INSERT INTO public.moves VALUES ('hevdtgvc6hcrwzw6', 66, '[0]', '[{"seat": 0, "action": "wave 15"}]', 1798376162.0284758);
INSERT INTO public.moves VALUES ('hevdtgvc6hcrwzw6', 67, '[0]', '[{"seat": 0, "action": "wave 18"}]', 1798376162.0379646);
INSERT INTO public.moves VALUES ('hevdtgvc6hcrwzw6', 68, '[0]', '[{"seat": 0, "action": "cell C6"}]', 1798376162.0464196);
INSERT INTO public.moves VALUES ('hevdtgvc6hcrwzw6', 69, '[0]', '[{"seat": 0, "action": "cell E9"}]', 1798376162.0549748);
INSERT INTO public.moves VALUES ('hevdtgvc6hcrwzw6', 70, '[0]', '[{"seat": 0, "action": "cell E8"}]', 1798376162.0636463);
INSERT INTO public.moves VALUES ('hevdtgvc6hcrwzw6', 71, '[0]', '[{"seat": 0, "action": "wave K"}]', 1798376162.0735059);
INSERT INTO public.moves VALUES ('hevdtgvc6hcrwzw6', 72, '[0]', '[{"seat": 0, "action": "cell C7"}]', 1798376162.0837224);
INSERT INTO public.moves VALUES ('hevdtgvc6hcrwzw6', 73, '[0]', '[{"seat": 0, "action": "cell G4"}]', 1798376162.093209);
INSERT INTO public.moves VALUES ('hevdtgvc6hcrwzw6', 74, '[0]', '[{"seat": 0, "action": "cell C5"}]', 1798376162.104164);
INSERT INTO public.moves VALUES ('hevdtgvc6hcrwzw6', 75, '[0]', '[{"seat": 0, "action": "cell A2"}]', 1798376162.1142151);
INSERT INTO public.moves VALUES ('hevdtgvc6hcrwzw6', 76, '[0]', '[{"seat": 0, "action": "cell G10"}]', 1798376162.1240532);
INSERT INTO public.moves VALUES ('hevdtgvc6hcrwzw6', 77, '[0]', '[{"seat": 0, "action": "cell D9"}]', 1798376162.1341515);
INSERT INTO public.moves VALUES ('hevdtgvc6hcrwzw6', 78, '[0]', '[{"seat": 0, "action": "cell H1"}]', 1798376162.1441898);
INSERT INTO public.moves VALUES ('hevdtgvc6hcrwzw6', 79, '[0]', '[{"seat": 0, "action": "cell B7"}]', 1798376162.1541917);
INSERT INTO public.moves VALUES ('hevdtgvc6hcrwzw6', 80, '[0]', '[{"seat": 0, "action": "solve"}]', 1798376162.1639807);
INSERT INTO public.moves VALUES ('hevdtgvc6hcrwzw6', 81, '[0]', '[{"seat": 0, "action": "place red 2,3 3,4 4,3 5,4"}]', 1798376162.1749942);
INSERT INTO public.moves VALUES ('hevdtgvc6hcrwzw6', 82, '[0]', '[{"seat": 0, "action": "place yellow 5,2 7,2 7,4"}]', 1798376162.1871834);
INSERT INTO public.moves VALUES ('hevdtgvc6hcrwzw6', 83, '[0]', '[{"seat": 0, "action": "place blue 6,4 8,6 10,4"}]', 1798376162.1991696);
INSERT INTO public.moves VALUES ('hevdtgvc6hcrwzw6', 84, '[0]', '[{"seat": 0, "action": "place white-triangle 0,8 2,6 4,8"}]', 1798376162.2113118);
INSERT INTO public.moves VALUES ('hevdtgvc6hcrwzw6', 85, '[0]', '[{"seat": 0, "action": "place white-rhombus 3,6 4,5 4,7 5,6"}]', 1798376162.2228575);
INSERT INTO public.moves VALUES ('ssfv7ju65s8q6rsz', 1, '[1]', '[{"seat": 1, "action": "cell A5"}]', 1798376162.2579372);
INSERT INTO public.moves VALUES ('ssfv7ju65s8q6rsz', 2, '[2]', '[{"seat": 2, "action": "cell D9"}]', 1798376162.2674518);
INSERT INTO public.moves VALUES ('ssfv7ju65s8q6rsz', 3, '[0]', '[{"seat": 0, "action": "wave M"}]', 1798376162.2776172);
INSERT INTO public.moves VALUES ('ssfv7ju65s8q6rsz', 4, '[1]', '[{"seat": 1, "action": "cell A4"}]', 1798376162.2867343);
INSERT INTO public.moves VALUES ('ssfv7ju65s8q6rsz', 5, '[2]', '[{"seat": 2, "action": "wave G"}]', 1798376162.295341);
INSERT INTO public.moves VALUES ('ssfv7ju65s8q6rsz', 6, '[0]', '[{"seat": 0, "action": "wave I"}]', 1798376162.3038354);
INSERT INTO public.moves VALUES ('mtfddezsjdddap7e', 1, '[2]', '[{"seat": 2, "action": "guess cyan clear white black"}]', 1798376162.3308437);
INSERT INTO public.moves VALUES ('mtfddezsjdddap7e', 2, '[3]', '[{"seat": 3, "action": "guess red yellow blue white"}]', 1798376162.3396382);
INSERT INTO public.moves VALUES ('mtfddezsjdddap7e', 3, '[0]', '[{"seat": 0, "action": "guess red orange yellow blue"}]', 1798376162.3481913);
INSERT INTO public.moves VALUES ('mtfddezsjdddap7e', 4, '[1]', '[{"seat": 1, "action": "guess yellow green purple white", "chance": {"deal 2": {"covers": ["yellow", "blue", "clear", "green"], "nests": [["blue", "purple", "purple"], ["cyan", "yellow", "black"], ["orange", "cyan", "white"], ["red", "orange", "red"], ["yellow", "red", "cyan"], ["purple", "green", "orange"]]}, "swatch 2.1 medium": [66, 57, 167], "swatch 2.1 small": [35, 18, 134], "swatch 2.2 medium": [91, 166, 101], "swatch 2.2 small": [35, 66, 73], "swatch 2.3 medium": [106, 125, 47], "swatch 2.3 small": [139, 140, 67], "swatch 2.4 medium": [226, 63, 21], "swatch 2.4 small": [184, 23, 26], "swatch 2.5 medium": [188, 89, 27], "swatch 2.5 small": [90, 75, 18], "swatch 2.6 medium": [67, 67, 116], "swatch 2.6 small": [65, 43, 58]}}]', 1798376162.3581243);
INSERT INTO public.moves VALUES ('mtfddezsjdddap7e', 5, '[3]', '[{"seat": 3, "action": "guess yellow cyan clear white"}]', 1798376162.3681233);
INSERT INTO public.moves VALUES ('mtfddezsjdddap7e', 6, '[0]', '[{"seat": 0, "action": "guess red green purple black"}]', 1798376162.3789423);
INSERT INTO public.moves VALUES ('mtfddezsjdddap7e', 7, '[1]', '[{"seat": 1, "action": "resign"}]', 1798376162.3830144);
INSERT INTO public.moves VALUES ('mtfddezsjdddap7e', 8, '[2]', '[{"seat": 2, "action": "resign", "chance": {"deal 3": {"covers": ["cyan", "green", "black", "red"], "nests": [["green", "purple", "blue"], ["blue", "cyan", "white"], ["red", "yellow", "purple"], ["orange", "blue", "yellow"], ["yellow", "red", "clear"], ["cyan", "orange", "orange"]]}, "swatch 3.1 medium": [69, 91, 95], "swatch 3.1 small": [14, 77, 79], "swatch 3.2 medium": [26, 102, 189], "swatch 3.2 small": [44, 105, 194], "swatch 3.3 medium": [204, 70, 37], "swatch 3.3 small": [145, 19, 28], "swatch 3.4 medium": [98, 67, 83], "swatch 3.4 small": [89, 79, 18], "swatch 3.5 medium": [212, 93, 35], "swatch 3.5 small": [172, 98, 34], "swatch 3.6 medium": [106, 142, 79], "swatch 3.6 small": [74, 90, 67]}}]', 1798376162.3869648);
INSERT INTO public.moves VALUES ('mtfddezsjdddap7e', 9, '[3]', '[{"seat": 3, "action": "resign"}]', 1798376162.3899639);
INSERT INTO public.moves VALUES ('va7amd9mypr7kxuc', 1, '[0]', '[{"seat": 0, "action": "guess orange green purple white"}]', 1798376162.4170804);
INSERT INTO public.moves VALUES ('va7amd9mypr7kxuc', 2, '[1]', '[{"seat": 1, "action": "guess red orange green white"}]', 1798376162.4258325);
INSERT INTO public.moves VALUES ('va7amd9mypr7kxuc', 3, '[2]', '[{"seat": 2, "action": "guess red orange cyan white"}]', 1798376162.4342902);
INSERT INTO public.moves VALUES ('va7amd9mypr7kxuc', 4, '[3]', '[{"seat": 3, "action": "guess yellow blue purple black", "chance": {"deal 2": {"covers": ["purple", "white", "clear", "cyan"], "nests": [["cyan", "orange", "orange"], ["green", "blue", "green"], ["orange", "green", "blue"], ["red", "purple", "yellow"], ["purple", "yellow", "black"], ["blue", "red", "red"]]}, "swatch 2.1 medium": [87, 130, 94], "swatch 2.1 small": [91, 127, 72], "swatch 2.2 medium": [35, 81, 86], "swatch 2.2 small": [34, 90, 40], "swatch 2.3 medium": [101, 143, 30], "swatch 2.3 small": [98, 82, 41], "swatch 2.4 medium": [157, 26, 55], "swatch 2.4 small": [144, 50, 22], "swatch 2.5 medium": [162, 75, 77], "swatch 2.5 small": [51, 48, 45], "swatch 2.6 medium": [68, 56, 87], "swatch 2.6 small": [57, 45, 81]}}]', 1798376162.4430094);
INSERT INTO public.moves VALUES ('va7amd9mypr7kxuc', 5, '[1]', '[{"seat": 1, "action": "guess green blue purple black"}]', 1798376162.4521909);
INSERT INTO public.moves VALUES ('va7amd9mypr7kxuc', 6, '[2]', '[{"seat": 2, "action": "guess red orange white black"}]', 1798376162.4599235);
INSERT INTO public.moves VALUES ('abwurrq7u9w3tn7p', 1, '[3]', '[{"seat": 3, "action": "attack 0"}]', 1798376162.497305);
INSERT INTO public.moves VALUES ('abwurrq7u9w3tn7p', 2, '[0]', '[{"seat": 0, "action": "lay red"}]', 1798376162.5054379);
INSERT INTO public.moves VALUES ('abwurrq7u9w3tn7p', 3, '[3]', '[{"seat": 3, "action": "trump blue"}]', 1798376162.513499);
INSERT INTO public.moves VALUES ('abwurrq7u9w3tn7p', 4, '[0]', '[{"seat": 0, "action": "concede"}]', 1798376162.5215816);
INSERT INTO public.moves VALUES ('abwurrq7u9w3tn7p', 5, '[3]', '[{"seat": 3, "action": "take red"}]', 1798376162.5295043);
INSERT INTO public.moves VALUES ('abwurrq7u9w3tn7p', 6, '[4]', '[{"seat": 4, "action": "end"}]', 1798376162.5384474);
INSERT INTO public.moves VALUES ('abwurrq7u9w3tn7p', 7, '[1]', '[{"seat": 1, "action": "resign"}]', 1798376162.5418727);
INSERT INTO public.moves VALUES ('abwurrq7u9w3tn7p', 8, '[2]', '[{"seat": 2, "action": "resign"}]', 1798376162.5447223);
INSERT INTO public.moves VALUES ('abwurrq7u9w3tn7p', 9, '[3]', '[{"seat": 3, "action": "resign"}]', 1798376162.5474637);
INSERT INTO public.moves VALUES ('abwurrq7u9w3tn7p', 10, '[4]', '[{"seat": 4, "action": "resign"}]', 1798376162.5501082);
INSERT INTO public.moves VALUES ('y9gknwhqguzqcthp', 1, '[4]', '[{"seat": 4, "action": "attack 1"}]', 1798376162.5785136);
INSERT INTO public.moves VALUES ('y9gknwhqguzqcthp', 2, '[1]', '[{"seat": 1, "action": "lay red"}]', 1798376162.5860538);
INSERT INTO public.moves VALUES ('y9gknwhqguzqcthp', 3, '[4]', '[{"seat": 4, "action": "withdraw"}]', 1798376162.593875);
INSERT INTO public.moves VALUES ('y9gknwhqguzqcthp', 4, '[0]', '[{"seat": 0, "action": "end"}]', 1798376162.6016567);
INSERT INTO public.moves VALUES ('y9gknwhqguzqcthp', 5, '[1]', '[{"seat": 1, "action": "attack 3"}]', 1798376162.6117518);
INSERT INTO public.moves VALUES ('y9gknwhqguzqcthp', 6, '[3]', '[{"seat": 3, "action": "lay green"}]', 1798376162.6211507);
INSERT INTO public.moves VALUES ('yqw4ty4jesr2u8rk', 1, '[2]', '[{"seat": 2, "action": "place red 20 at -2,0"}]', 1798376162.6581912);
INSERT INTO public.moves VALUES ('yqw4ty4jesr2u8rk', 2, '[1]', '[{"seat": 1, "action": "put pass-right in -1,0"}]', 1798376162.6680894);
INSERT INTO public.moves VALUES ('yqw4ty4jesr2u8rk', 3, '[0]', '[{"seat": 0, "action": "place black 0 at 2,-2"}]', 1798376162.6785533);
INSERT INTO public.moves VALUES ('yqw4ty4jesr2u8rk', 4, '[2]', '[{"seat": 2, "action": "put x5 in 1,-1"}]', 1798376162.6882827);
INSERT INTO public.moves VALUES ('yqw4ty4jesr2u8rk', 5, '[1]', '[{"seat": 1, "action": "place white 0 at -2,-1"}]', 1798376162.699002);
INSERT INTO public.moves VALUES ('yqw4ty4jesr2u8rk', 6, '[0]', '[{"seat": 0, "action": "put double-total in -2,0"}]', 1798376162.7094793);
INSERT INTO public.moves VALUES ('yqw4ty4jesr2u8rk', 7, '[1]', '[{"seat": 1, "action": "resign"}]', 1798376162.713437);
INSERT INTO public.moves VALUES ('yqw4ty4jesr2u8rk', 8, '[2]', '[{"seat": 2, "action": "resign"}]', 1798376162.7166405);
INSERT INTO public.moves VALUES ('gfhyammu5y6cah3z', 1, '[0]', '[{"seat": 0, "action": "place red 10 at 1,1"}]', 1798376162.7398);
INSERT INTO public.moves VALUES ('gfhyammu5y6cah3z', 2, '[2]', '[{"seat": 2, "action": "put x-5 in -1,1"}]', 1798376162.7490623);
INSERT INTO public.moves VALUES ('gfhyammu5y6cah3z', 3, '[1]', '[{"seat": 1, "action": "place yellow -100 at -2,2 as yellow"}]', 1798376162.7597919);
INSERT INTO public.moves VALUES ('gfhyammu5y6cah3z', 4, '[0]', '[{"seat": 0, "action": "pass"}]', 1798376162.7699075);
INSERT INTO public.moves VALUES ('gfhyammu5y6cah3z', 5, '[2]', '[{"seat": 2, "action": "place white 0 at 1,-2"}]', 1798376162.779435);
INSERT INTO public.moves VALUES ('gfhyammu5y6cah3z', 6, '[1]', '[{"seat": 1, "action": "put x-5 in 0,0"}]', 1798376162.7895808);
INSERT INTO public.moves VALUES ('sncqb9ypbjp5xk5g', 1, '[0]', '[{"seat": 0, "action": "end"}]', 1798376162.8183055);
INSERT INTO public.moves VALUES ('sncqb9ypbjp5xk5g', 2, '[1]', '[{"seat": 1, "action": "buy red"}]', 1798376163.0867052);
INSERT INTO public.moves VALUES ('sncqb9ypbjp5xk5g', 3, '[1]', '[{"seat": 1, "action": "negate"}]', 1798376163.0897298);
INSERT INTO public.moves VALUES ('sncqb9ypbjp5xk5g', 4, '[1]', '[{"seat": 1, "action": "end"}]', 1798376163.092044);
INSERT INTO public.moves VALUES ('hhjh2ke6sehpneee', 1, '[0]', '[{"seat": 0, "action": "lift 1 large", "chance": {"swatch 1.1 small again": [117, 204, 215]}}]', 1798376163.1855133);
INSERT INTO public.owner VALUES ('7fa8671cbd530d696f041252b8523940');
INSERT INTO public.seats VALUES ('hevdtgvc6hcrwzw6', 0, 'human', 'Zoë', '8f3eec74d0abd53d9c16f03fda1bf276368da77b86a629b48456add40a5efcb0', NULL, true);
INSERT INTO public.seats VALUES ('hevdtgvc6hcrwzw6', 1, 'human', '<b>''"</b>', '3e85f5cec0ac8d3a4fd86a4b7bb727b49a10d959c21020541fbc3a456923f884', NULL, false);
INSERT INTO public.seats VALUES ('hevdtgvc6hcrwzw6', 2, 'human', 'נועה', 'aa1383fa5eb8c5cc3b67fc0e8f75f74300010386ba20f3ae278af904a41b3d91', NULL, false);
INSERT INTO public.seats VALUES ('ssfv7ju65s8q6rsz', 0, 'human', 'Zoë', '8f3eec74d0abd53d9c16f03fda1bf276368da77b86a629b48456add40a5efcb0', NULL, true);
INSERT INTO public.seats VALUES ('ssfv7ju65s8q6rsz', 1, 'human', '<b>''"</b>', '3e85f5cec0ac8d3a4fd86a4b7bb727b49a10d959c21020541fbc3a456923f884', NULL, false);
INSERT INTO public.seats VALUES ('ssfv7ju65s8q6rsz', 2, 'human', 'נועה', 'aa1383fa5eb8c5cc3b67fc0e8f75f74300010386ba20f3ae278af904a41b3d91', NULL, false);
INSERT INTO public.seats VALUES ('mtfddezsjdddap7e', 0, 'human', 'Zoë', '7c6c1059da1b62f67a8508ee0824f095b16560d4c3c486c0ce6258d4b9e6dffa', NULL, true);
INSERT INTO public.seats VALUES ('mtfddezsjdddap7e', 1, 'human', '<b>''"</b>', 'a1547ba091db34425c2835fb023d5caea70f0118af16d9473d08df3b375006ec', NULL, false);
INSERT INTO public.seats VALUES ('mtfddezsjdddap7e', 2, 'human', 'נועה', '30146b359cd75c9c519ac9a8128cb05b71150084321fcabf71773966fd0597ca', NULL, false);
INSERT INTO public.seats VALUES ('mtfddezsjdddap7e', 3, 'human', 'ليلى', 'b158ec74784663e7dcd2ba78f9d9397e72fa7de9384f2282f80da788bbefc6e6', NULL, false);
INSERT INTO public.seats VALUES ('va7amd9mypr7kxuc', 0, 'human', 'Zoë', '7c6c1059da1b62f67a8508ee0824f095b16560d4c3c486c0ce6258d4b9e6dffa', NULL, true);
INSERT INTO public.seats VALUES ('va7amd9mypr7kxuc', 1, 'human', '<b>''"</b>', 'a1547ba091db34425c2835fb023d5caea70f0118af16d9473d08df3b375006ec', NULL, false);
INSERT INTO public.seats VALUES ('va7amd9mypr7kxuc', 2, 'human', 'נועה', '30146b359cd75c9c519ac9a8128cb05b71150084321fcabf71773966fd0597ca', NULL, false);
INSERT INTO public.seats VALUES ('va7amd9mypr7kxuc', 3, 'human', 'ليلى', 'b158ec74784663e7dcd2ba78f9d9397e72fa7de9384f2282f80da788bbefc6e6', NULL, false);
INSERT INTO public.seats VALUES ('abwurrq7u9w3tn7p', 0, 'human', 'Zoë', '3bf250f6b888411d545d0018a03c7b8d808433ada3b77fcf6766fb381e699257', NULL, true);
INSERT INTO public.seats VALUES ('abwurrq7u9w3tn7p', 1, 'human', '<b>''"</b>', '7b461724e424f7a692e9f618d68aa486a9fa6af39227a6c487123b21207b065c', NULL, false);
INSERT INTO public.seats VALUES ('abwurrq7u9w3tn7p', 2, 'human', 'נועה', '7a76cb18d609e914b5b3f21dd7232c4ce4f42ac856a3210df54b17da19154c32', NULL, false);
INSERT INTO public.seats VALUES ('abwurrq7u9w3tn7p', 3, 'human', 'ليلى', '660119d3dd2374f89af97ed63882fd16fdc47db063366d5d305a351f59f5296a', NULL, false);
INSERT INTO public.seats VALUES ('abwurrq7u9w3tn7p', 4, 'human', '🎲', '0992429b075fff703153b2824370726d2d562b5fc3bb02c6238ebd8538ac0ee7', NULL, false);
INSERT INTO public.seats VALUES ('y9gknwhqguzqcthp', 0, 'human', 'Zoë', '3bf250f6b888411d545d0018a03c7b8d808433ada3b77fcf6766fb381e699257', NULL, true);
INSERT INTO public.seats VALUES ('y9gknwhqguzqcthp', 1, 'human', '<b>''"</b>', '7b461724e424f7a692e9f618d68aa486a9fa6af39227a6c487123b21207b065c', NULL, false);
INSERT INTO public.seats VALUES ('y9gknwhqguzqcthp', 2, 'human', 'נועה', '7a76cb18d609e914b5b3f21dd7232c4ce4f42ac856a3210df54b17da19154c32', NULL, false);
INSERT INTO public.seats VALUES ('y9gknwhqguzqcthp', 3, 'human', 'ليلى', '660119d3dd2374f89af97ed63882fd16fdc47db063366d5d305a351f59f5296a', NULL, false);
INSERT INTO public.seats VALUES ('y9gknwhqguzqcthp', 4, 'human', '🎲', '0992429b075fff703153b2824370726d2d562b5fc3bb02c6238ebd8538ac0ee7', NULL, false);
INSERT INTO public.seats VALUES ('yqw4ty4jesr2u8rk', 0, 'human', 'Zoë', '7b974b24dc507cb44930f0793700bcbc7032a634c0102a8c82dff0ea6677d107', NULL, true);
INSERT INTO public.seats VALUES ('yqw4ty4jesr2u8rk', 1, 'human', '<b>''"</b>', '4dbc3437ac615c311993b1ccb5d924f2cce59bc7e646f9db5a46d6c1f3c38739', NULL, false);
INSERT INTO public.seats VALUES ('yqw4ty4jesr2u8rk', 2, 'human', 'נועה', '70bcf83d7e4630beda827d167d1a9193fe1d9eb1926ec638951dab0176314aaa', NULL, false);
INSERT INTO public.seats VALUES ('gfhyammu5y6cah3z', 0, 'human', 'Zoë', '7b974b24dc507cb44930f0793700bcbc7032a634c0102a8c82dff0ea6677d107', NULL, true);
INSERT INTO public.seats VALUES ('gfhyammu5y6cah3z', 1, 'human', '<b>''"</b>', '4dbc3437ac615c311993b1ccb5d924f2cce59bc7e646f9db5a46d6c1f3c38739', NULL, false);
INSERT INTO public.seats VALUES ('gfhyammu5y6cah3z', 2, 'human', 'נועה', '70bcf83d7e4630beda827d167d1a9193fe1d9eb1926ec638951dab0176314aaa', NULL, false);
INSERT INTO public.seats VALUES ('z52qphptu74xmtmm', 0, 'human', 'Host', 'def5565ef41b3837b4241fa29cb18ba4b5adbb88499ed94b02d285a8ff6f5ab0', NULL, true);
INSERT INTO public.seats VALUES ('z52qphptu74xmtmm', 1, 'human', NULL, NULL, NULL, false);
INSERT INTO public.seats VALUES ('z52qphptu74xmtmm', 2, 'expert', NULL, NULL, NULL, false);
INSERT INTO public.seats VALUES ('sncqb9ypbjp5xk5g', 0, 'human', 'Host', '3fc7d493a3e16a0c6e28434fbe0daf34130f4c725f1b731f89cfb0331a22c6cd', NULL, true);
INSERT INTO public.seats VALUES ('sncqb9ypbjp5xk5g', 1, 'easy', 'Bot 1', NULL, NULL, false);
INSERT INTO public.seats VALUES ('hhjh2ke6sehpneee', 0, 'human', 'Host', 'da9afc6df02dd8b0243b9010f63f4dd760a7d7ef5b934d7b665bf770548e88af', NULL, true);
INSERT INTO public.seats VALUES ('hhjh2ke6sehpneee', 1, 'human', 'Guest', '7043ef72dd554c85d2b011299258fba24aaa10561d6181d4d85cc2678b6fda68', NULL, false);
INSERT INTO public.tables VALUES ('hevdtgvc6hcrwzw6', '{"format": 1, "game": "waves", "rules": 1, "options": {"players": 3, "master": "computer", "tries": 0, "diamond": false, "blackbody": false, "hints": true}, "chance": {"starter": 0, "mine": {"red": [[5, 1], [5, 3], [6, 0], [6, 2]], "yellow": [[1, 8], [3, 6], [3, 8]], "blue": [[4, 6], [6, 8], [8, 6]], "white-triangle": [[2, 4], [4, 6], [6, 4]], "white-rhombus": [[0, 2], [1, 1], [1, 3], [2, 2]]}}, "actions": []}', 0, '3923711316629785119', NULL, 1798376161.3124423, NULL, false, NULL, '[{"kind": "human", "name": "Guest", "token_hash": "acdb0a702e50f6e32f5dc2155d8504539df11f9c42e852b4ad6857482371543d", "stand_in": null, "is_host": false}]', '[]', 0);
INSERT INTO public.tables VALUES ('yqw4ty4jesr2u8rk', '{"format": 1, "game": "spectrum", "rules": 1, "options": {"players": 3, "tiles": "hazards", "matching": "all", "two_player_modifier": "mover", "rounds": 0, "stack": 0, "starting_hand": 4, "modifiers_each": 2, "components": ""}, "chance": {"dealer 1": 1, "tiles 1": ["black 0", "blue 30", "black 0", "orange -100", "green 10", "green 40", "black 0", "red 100", "orange 10", "white 0", "blue 50", "blue 100", "green 30", "orange 30", "green 100", "white 0", "red 20", "orange 20", "orange 40", "purple 100", "red 10", "black 0", "yellow -100", "yellow 30", "white 0", "blue 10", "yellow 50", "purple 30", "blue 20", "yellow 10", "yellow 40", "yellow 100", "green 50", "yellow 20", "purple 50", "green -100", "red -100", "purple 10", "red 40", "red 30", "black 0", "orange 100", "purple -100", "white 0", "blue 40", "purple 40", "white 0", "purple 20", "orange 50", "blue -100", "green 20", "red 50"], "modifiers 1": ["pass-left", "double-total", "pass-right", "pass-left", "x-5", "x5", "pass-left", "pass-right", "half-total", "pass-right", "x5", "x5", "x5", "x-5", "half-total", "double-total", "x-5", "x-5"]}, "actions": []}', 0, '15195654138045428395', NULL, 1798376162.6345243, NULL, false, NULL, '[{"kind": "human", "name": "Guest", "token_hash": "6af63715ff62e3ac26893c8b01f38113d6f4c467ca40c93c7892abb954a2290d", "stand_in": null, "is_host": false}]', '[]', 0);
INSERT INTO public.tables VALUES ('ssfv7ju65s8q6rsz', '{"format": 1, "game": "waves", "rules": 1, "options": {"players": 3, "master": "computer", "tries": 0, "diamond": false, "blackbody": false, "hints": true}, "chance": {"starter": 1, "mine": {"red": [[0, 1], [0, 3], [1, 0], [1, 2]], "yellow": [[4, 6], [4, 8], [6, 6]], "blue": [[7, 4], [9, 2], [9, 6]], "white-triangle": [[2, 1], [4, 3], [6, 1]], "white-rhombus": [[2, 6], [3, 5], [3, 7], [4, 6]]}}, "actions": []}', 0, '17834606733310499367', 'hevdtgvc6hcrwzw6', 1798376162.2332506, NULL, false, 'hevdtgvc6hcrwzw6', '[{"kind": "human", "name": "Guest", "token_hash": "acdb0a702e50f6e32f5dc2155d8504539df11f9c42e852b4ad6857482371543d", "stand_in": null, "is_host": false}]', '[{"name": "Zo\u00eb", "games": 1, "wins": 0}, {"name": "<b>''\"</b>", "games": 1, "wins": 0}, {"name": "\u05e0\u05d5\u05e2\u05d4", "games": 1, "wins": 0}]', 0);
INSERT INTO public.tables VALUES ('mtfddezsjdddap7e', '{"format": 1, "game": "clues", "rules": 1, "options": {"players": 4, "noise": 12, "games": 1, "target": 6, "dark_blue": true, "rotating_start": false, "simultaneous": false, "timer": 30}, "chance": {"first dealer": 1, "deal 1": {"covers": ["black", "clear", "cyan", "green"], "nests": [["green", "purple", "orange"], ["cyan", "green", "purple"], ["purple", "cyan", "yellow"], ["orange", "yellow", "blue"], ["red", "orange", "white"], ["yellow", "blue", "red"]]}, "swatch 1.1 medium": [59, 108, 91], "swatch 1.1 small": [51, 86, 34], "swatch 1.2 medium": [67, 155, 119], "swatch 1.2 small": [50, 65, 96], "swatch 1.3 medium": [93, 78, 158], "swatch 1.3 small": [73, 60, 69], "swatch 1.4 medium": [210, 127, 17], "swatch 1.4 small": [92, 91, 19], "swatch 1.5 medium": [194, 55, 16], "swatch 1.5 small": [213, 40, 29], "swatch 1.6 medium": [78, 122, 91], "swatch 1.6 small": [95, 80, 42]}, "actions": []}', 0, '902158096402746555', NULL, 1798376162.309812, NULL, false, NULL, '[{"kind": "human", "name": "Guest", "token_hash": "326818e8e0880d5a02f0ec46955a72cb377632ee97583e89f1ffe22102fa0237", "stand_in": null, "is_host": false}]', '[]', 0);
INSERT INTO public.tables VALUES ('y9gknwhqguzqcthp', '{"format": 1, "game": "elements", "rules": 1, "options": {"players": 5, "negate": "spend", "counter_cost": "first", "closing_turns": true, "give_blacks": true, "reshuffle": false, "discard_block": false, "hand_limit": 6, "withdraw_penalty": false, "starting_hand": 5, "components": ""}, "chance": {"deck": ["blue", "black", "yellow", "blue", "blue", "red", "red", "yellow", "green", "black", "blue", "red", "red", "yellow", "black", "black", "black", "red", "green", "yellow", "black", "black", "green", "black", "red", "blue", "green", "green", "yellow", "yellow", "green", "green", "red", "red", "black", "red", "green", "green", "black", "yellow", "green", "red", "blue", "blue", "yellow", "blue", "yellow", "yellow", "blue", "green", "blue", "green", "green", "blue", "red", "yellow", "yellow", "red", "blue", "black", "green", "red", "red", "red", "green", "yellow", "yellow", "black", "green", "blue", "black", "red", "black", "yellow", "blue", "black", "yellow", "blue", "red", "blue", "yellow", "green", "blue"], "first player": 4}, "actions": []}', 0, '16974088631367803732', 'abwurrq7u9w3tn7p', 1798376162.5546007, NULL, false, 'abwurrq7u9w3tn7p', '[{"kind": "human", "name": "Guest", "token_hash": "75383a0d2c63dc0914e5329cfe118097821e0cc9ecc2da90bf8b226065ef7ce2", "stand_in": null, "is_host": false}]', '[{"name": "Zo\u00eb", "games": 1, "wins": 1}, {"name": "<b>''\"</b>", "games": 1, "wins": 0}, {"name": "\u05e0\u05d5\u05e2\u05d4", "games": 1, "wins": 0}, {"name": "\u0644\u064a\u0644\u0649", "games": 1, "wins": 0}, {"name": "\ud83c\udfb2", "games": 1, "wins": 0}]', 0);
INSERT INTO public.tables VALUES ('abwurrq7u9w3tn7p', '{"format": 1, "game": "elements", "rules": 1, "options": {"players": 5, "negate": "spend", "counter_cost": "first", "closing_turns": true, "give_blacks": true, "reshuffle": false, "discard_block": false, "hand_limit": 6, "withdraw_penalty": false, "starting_hand": 5, "components": ""}, "chance": {"deck": ["yellow", "green", "red", "red", "red", "red", "yellow", "green", "yellow", "black", "red", "black", "red", "red", "black", "red", "blue", "black", "green", "black", "blue", "green", "blue", "blue", "blue", "yellow", "red", "green", "yellow", "green", "yellow", "green", "blue", "red", "yellow", "green", "black", "yellow", "green", "black", "black", "black", "yellow", "black", "green", "red", "red", "red", "black", "blue", "green", "yellow", "green", "green", "green", "red", "black", "green", "blue", "black", "green", "red", "black", "yellow", "blue", "blue", "red", "yellow", "green", "yellow", "blue", "blue", "yellow", "blue", "blue", "yellow", "blue", "blue", "black", "blue", "yellow", "yellow", "red"], "first player": 3}, "actions": []}', 0, '3471586787901513327', NULL, 1798376162.4711785, NULL, false, NULL, '[{"kind": "human", "name": "Guest", "token_hash": "75383a0d2c63dc0914e5329cfe118097821e0cc9ecc2da90bf8b226065ef7ce2", "stand_in": null, "is_host": false}]', '[]', 0);
INSERT INTO public.tables VALUES ('va7amd9mypr7kxuc', '{"format": 1, "game": "clues", "rules": 1, "options": {"players": 4, "noise": 12, "games": 1, "target": 6, "dark_blue": true, "rotating_start": false, "simultaneous": false, "timer": 30}, "chance": {"first dealer": 3, "deal 1": {"covers": ["yellow", "purple", "cyan", "orange"], "nests": [["purple", "green", "red"], ["cyan", "purple", "black"], ["orange", "blue", "clear"], ["red", "cyan", "green"], ["green", "red", "white"], ["blue", "yellow", "blue"]]}, "swatch 1.1 medium": [81, 69, 108], "swatch 1.1 small": [99, 44, 55], "swatch 1.2 medium": [64, 99, 142], "swatch 1.2 small": [26, 52, 62], "swatch 1.3 medium": [98, 91, 67], "swatch 1.3 small": [101, 71, 47], "swatch 1.4 medium": [113, 53, 83], "swatch 1.4 small": [61, 53, 36], "swatch 1.5 medium": [79, 76, 39], "swatch 1.5 small": [87, 85, 65], "swatch 1.6 medium": [75, 84, 107], "swatch 1.6 small": [32, 48, 71]}, "actions": []}', 0, '17148839251503414911', 'mtfddezsjdddap7e', 1798376162.3950696, NULL, false, 'mtfddezsjdddap7e', '[{"kind": "human", "name": "Guest", "token_hash": "326818e8e0880d5a02f0ec46955a72cb377632ee97583e89f1ffe22102fa0237", "stand_in": null, "is_host": false}]', '[{"name": "Zo\u00eb", "games": 1, "wins": 1}, {"name": "<b>''\"</b>", "games": 1, "wins": 0}, {"name": "\u05e0\u05d5\u05e2\u05d4", "games": 1, "wins": 0}, {"name": "\u0644\u064a\u0644\u0649", "games": 1, "wins": 0}]', 0);
INSERT INTO public.tables VALUES ('sncqb9ypbjp5xk5g', '{"format": 1, "game": "elements", "rules": 1, "options": {"players": 2, "negate": "once", "counter_cost": "first", "closing_turns": false, "give_blacks": true, "reshuffle": false, "discard_block": false, "hand_limit": 0, "withdraw_penalty": false, "starting_hand": 5, "components": "30 red, 9 black, 9 white"}, "chance": {"deck": ["red", "black", "red", "red", "red", "black", "red", "black", "red", "red", "red", "red", "red", "red", "black", "red", "red", "red", "red", "red", "black", "red", "red", "red", "red", "red", "red", "red", "red", "black", "black", "black", "red", "red", "black", "red", "red", "red", "red"], "first player": 0}, "actions": []}', 0, '7791029742619485397', NULL, 1798376162.8088005, NULL, false, NULL, '[]', '[]', 0);
INSERT INTO public.tables VALUES ('hhjh2ke6sehpneee', '{"format": 1, "game": "clues", "rules": 1, "options": {"players": 2, "noise": 12, "games": 1, "target": 0, "dark_blue": true, "rotating_start": false, "simultaneous": true, "timer": 120}, "chance": {"first dealer": 0, "deal 1": {"covers": ["black", "yellow", "green", "clear"], "nests": [["red", "cyan", "white"], ["cyan", "yellow", "red"], ["orange", "green", "orange"], ["yellow", "purple", "blue"], ["green", "blue", "purple"], ["blue", "orange", "cyan"]]}, "swatch 1.1 medium": [95, 66, 63], "swatch 1.1 small": [125, 85, 84], "swatch 1.2 medium": [85, 185, 97], "swatch 1.2 small": [111, 97, 78], "swatch 1.3 medium": [94, 109, 11], "swatch 1.3 small": [101, 68, 10], "swatch 1.4 medium": [157, 97, 45], "swatch 1.4 small": [72, 77, 68], "swatch 1.5 medium": [64, 79, 98], "swatch 1.5 small": [29, 69, 71], "swatch 1.6 medium": [79, 63, 101], "swatch 1.6 small": [42, 60, 91]}, "actions": []}', 0, '8769789245525590203', NULL, 1798376163.174824, 1798376283.1799016, true, NULL, '[]', '[]', 0);
INSERT INTO public.tables VALUES ('gfhyammu5y6cah3z', '{"format": 1, "game": "spectrum", "rules": 1, "options": {"players": 3, "tiles": "hazards", "matching": "all", "two_player_modifier": "mover", "rounds": 0, "stack": 0, "starting_hand": 4, "modifiers_each": 2, "components": ""}, "chance": {"dealer 1": 2, "tiles 1": ["blue 20", "red 10", "purple 40", "purple 50", "blue 50", "blue 10", "red 20", "white 0", "orange 50", "yellow 10", "yellow -100", "blue 40", "purple 10", "green 40", "black 0", "red 40", "green 50", "red 100", "orange 100", "white 0", "green 100", "orange -100", "yellow 30", "purple 100", "green 20", "green 10", "purple 20", "blue 30", "black 0", "yellow 40", "orange 10", "black 0", "white 0", "orange 30", "red 50", "orange 40", "white 0", "red 30", "red -100", "purple 30", "blue -100", "yellow 20", "black 0", "green 30", "yellow 100", "black 0", "blue 100", "white 0", "yellow 50", "green -100", "orange 20", "purple -100"], "modifiers 1": ["x5", "pass-right", "x5", "x-5", "pass-right", "x-5", "pass-right", "x-5", "x5", "pass-left", "pass-left", "double-total", "x-5", "pass-left", "half-total", "x5", "half-total", "double-total"]}, "actions": []}', 0, '2396310440082695277', 'yqw4ty4jesr2u8rk', 1798376162.7217917, NULL, false, 'yqw4ty4jesr2u8rk', '[{"kind": "human", "name": "Guest", "token_hash": "6af63715ff62e3ac26893c8b01f38113d6f4c467ca40c93c7892abb954a2290d", "stand_in": null, "is_host": false}]', '[{"name": "Zo\u00eb", "games": 1, "wins": 1}, {"name": "<b>''\"</b>", "games": 1, "wins": 0}, {"name": "\u05e0\u05d5\u05e2\u05d4", "games": 1, "wins": 0}]', 0);
INSERT INTO public.tables VALUES ('z52qphptu74xmtmm', '{"format": 1, "game": "spectrum", "rules": 1, "options": {"players": 3, "tiles": "standard", "matching": "all", "two_player_modifier": "mover", "rounds": 0, "stack": 0, "starting_hand": 3, "modifiers_each": 3, "components": ""}, "chance": {"dealer 1": 0, "tiles 1": ["green 40", "white -100", "yellow 30", "black 0", "white -100", "black 0", "yellow 20", "green 50", "yellow 60", "orange 30", "blue 10", "red 50", "blue 40", "white -100", "blue 50", "black 0", "red 70", "purple 60", "orange 70", "red 60", "blue 30", "black 0", "black 0", "blue 20", "purple 50", "red 40", "yellow 10", "red 10", "blue 70", "green 70", "orange 40", "purple 10", "purple 20", "orange 20", "green 10", "green 30", "orange 50", "purple 70", "purple 30", "orange 10", "white -100", "yellow 50", "yellow 40", "purple 40", "green 20", "yellow 70", "red 30", "green 60", "blue 60", "orange 60", "black 0", "red 20"], "modifiers 1": ["pass-right", "double-total", "x-5", "pass-right", "x-5", "pass-left", "half-total", "x-5", "x-5", "x5", "half-total", "x5", "pass-left", "pass-right", "x5", "double-total", "x5", "pass-left"]}, "actions": []}', 0, '17752478338837792148', NULL, 1798376162.7941093, NULL, false, NULL, '[]', '[]', 90);
ALTER TABLE ONLY public.alembic_version
    ADD CONSTRAINT alembic_version_pkc PRIMARY KEY (version_num);
ALTER TABLE ONLY public.moves
    ADD CONSTRAINT pk_moves PRIMARY KEY (table_id, version);
ALTER TABLE ONLY public.owner
    ADD CONSTRAINT pk_owner PRIMARY KEY (mark);
ALTER TABLE ONLY public.seats
    ADD CONSTRAINT pk_seats PRIMARY KEY (table_id, seat);
ALTER TABLE ONLY public.tables
    ADD CONSTRAINT pk_tables PRIMARY KEY (id);
ALTER TABLE ONLY public.tables
    ADD CONSTRAINT uq_tables_rematch_of UNIQUE (rematch_of);
CREATE INDEX ix_tables_is_due ON public.tables USING btree (is_due);
ALTER TABLE ONLY public.moves
    ADD CONSTRAINT fk_moves_table_id FOREIGN KEY (table_id) REFERENCES public.tables(id);
ALTER TABLE ONLY public.seats
    ADD CONSTRAINT fk_seats_table_id FOREIGN KEY (table_id) REFERENCES public.tables(id);
ALTER TABLE ONLY public.tables
    ADD CONSTRAINT fk_tables_rematch_of FOREIGN KEY (rematch_of) REFERENCES public.tables(id);
