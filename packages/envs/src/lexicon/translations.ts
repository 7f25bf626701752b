// The commonest questions in other European languages, for their accented letters. Model-translated.
import { rows } from "./rows.js";

export type Translation = {
  title: string;
  submit: string;
  prompt: string;
  labels: Record<string, string>;
  cities: string[];
};

/** The concepts of the table's second cell, in its order. */
const IDS = "first_name last_name email phone birth_date address1 city country language start_date notes".split(" ");

// title, submit and a list's prompt; labels; cities
const TABLE = `
Persönliche Angaben|Bestätigen|Bitte wählen;Vorname|Nachname|E-Mail-Adresse|Telefonnummer|Geburtsdatum|Straße|Ort|Land|Sprache|Gültig ab|Zusätzliche Hinweise;München|Köln|Düsseldorf|Nürnberg|Gießen|Zürich|Lübeck
Coordonnées|Enregistrer|Sélectionner;Prénom|Nom de famille|Adresse électronique|Numéro de téléphone|Date de naissance|Adresse|Ville|Pays|Langue préférée|Date de début|Précisions;Besançon|Orléans|Nîmes|Angoulême|Genève|Liège|Évry
Datos personales|Enviar|Elige una opción;Nombre|Apellidos|Correo electrónico|Teléfono|Fecha de nacimiento|Dirección|Población|País|Idioma|Fecha de inicio|Información adicional;Málaga|Córdoba|León|A Coruña|Cádiz|Logroño|Jaén
Informações pessoais|Guardar alterações|Selecione uma opção;Nome próprio|Apelido|Endereço de e-mail|Telemóvel|Data de nascimento|Endereço|Município|País|Língua|Data de início|Observações;São Paulo|Évora|Guimarães|Setúbal|Bragança|Goiânia|Belém
Dane użytkownika|Wyślij|Wybierz opcję;Imię|Nazwisko|Adres e-mail|Telefon komórkowy|Data urodzenia|Ulica|Miejscowość|Państwo|Język|Data rozpoczęcia|Uwagi do zamówienia;Łódź|Kraków|Gdańsk|Wrocław|Poznań|Częstochowa|Elbląg
Osobní údaje|Uložit změny|Vyberte možnost;Křestní jméno|Příjmení|E-mailová adresa|Telefonní číslo|Datum narození|Ulice a číslo|Město|Země|Jazyk|Datum zahájení|Poznámka;Plzeň|Děčín|Třebíč|Žďár|Košice|Havířov|Dvůr Králové
Személyes adatok|Mentés|Kérjük, válasszon;Keresztnév|Vezetéknév|E-mail-cím|Telefonszám|Születési dátum|Utca, házszám|Település|Ország|Nyelv|Kezdő dátum|Megjegyzés;Győr|Pécs|Gödöllő|Kecskemét|Nyíregyháza|Balatonfűzfő|Érd
Date personale|Salvează|Selectați;Prenume|Nume de familie|Adresă de e-mail|Număr de telefon|Data nașterii|Stradă|Oraș|Țară|Limbă|Data începerii|Observații;București|Iași|Brașov|Constanța|Timișoara|Târgu Mureș|Bacău
Kişisel bilgiler|Gönder|Seçiniz;Adınız|Soyadınız|E-posta adresi|Telefon numarası|Doğum tarihi|Açık adres|Şehir|Ülke|Dil seçimi|Başlangıç tarihi|Açıklama;İstanbul|İzmir|Eskişehir|Muğla|Çanakkale|Şanlıurfa|Elazığ
Dina uppgifter|Spara ändringar|Välj;Förnamn|Efternamn|E-postadress|Telefonnummer|Födelsedatum|Gatuadress|Postort|Land|Språk|Gäller från|Övrig information;Göteborg|Malmö|Umeå|Västerås|Tromsø|Næstved|Ísafjörður
Asmens duomenys|Išsaugoti|Pasirinkite;Vardas|Pavardė|El. paštas|Telefono numeris|Gimimo data|Gatvė|Miestas|Šalis|Kalba|Pradžios data|Jūsų pastabos;Klaipėda|Šiauliai|Panevėžys|Rīga|Liepāja|Ķekava|Võru
Osobni podaci|Pošalji|Odaberite mogućnost;Ime|Prezime|E-pošta|Broj telefona|Datum rođenja|Ulica i kućni broj|Grad|Država|Jezik|Datum početka|Vaša napomena;Đakovo|Varaždin|Šibenik|Čakovec|Poreč|Požega|Omiš`;

export const TRANSLATIONS: Translation[] = rows(TABLE).map(([[title, submit, prompt], labels, cities]) => ({
  title,
  submit,
  prompt,
  labels: Object.fromEntries(IDS.map((id, at) => [id, labels[at]])),
  cities,
}));
